import { ChevronLeft, ChevronRight, X } from "lucide";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { HistoryEntry, Seat } from "../../bindings";
import { armyName, Button, Emblem } from "../../kit";
import { memo } from "../../kit/memo";
import { t } from "../../language";
import { shownMove } from "../../language/moves";
import { toldWords } from "../../words";
import type { LookBack } from "./useLookBack";

/** Only the latest entries are drawn until more are asked for, so a long match costs no more. */
const PAGE = 60;
/** A list scrolled this near to its end follows the match. */
const NEAR_END_PX = 40;

interface Props {
  history: HistoryEntry[];
  seats: Seat[];
  you?: number;
  plies: number;
  lookBack: LookBack;
  onClose: () => void;
}

interface Line {
  /** Where it begins in the history. */
  index: number;
  /** A round's moves share a line. Anything else has its own, without a round. */
  round?: number;
  entries: HistoryEntry[];
}

function linesFrom(history: HistoryEntry[], start: number): Line[] {
  const lines: Line[] = [];
  for (const [offset, entry] of history.slice(start).entries()) {
    const round = entry.told.type === "move" ? entry.told.round : undefined;
    const last = lines.at(-1);
    if (round !== undefined && last?.round === round) last.entries.push(entry);
    else lines.push({ index: start + offset, round, entries: [entry] });
  }
  return lines;
}

function Entry({ entry: { told }, seats, you }: Omit<RowProps, "current">) {
  if (told.type !== "move")
    return <span class={`told ${told.type}`}>{toldWords(told, seats, you)}</span>;
  return (
    <span class="move">
      <Emblem army={told.army} />
      <span class="spoken">{armyName(told.army)}</span>
      <span class="san">{shownMove(told.san)}</span>
    </span>
  );
}

interface RowProps {
  entry: HistoryEntry;
  seats: Seat[];
  you?: number;
  current: boolean;
}

/** The list hears the click, so that a move is drawn only once. */
const Listed = memo(({ entry, seats, you, current }: RowProps) =>
  entry.told.type === "move" ? (
    <button type="button" tabIndex={-1} value={entry.ply} aria-current={current}>
      <Entry entry={entry} seats={seats} />
    </button>
  ) : (
    <Entry {...{ entry, seats, you }} />
  ),
);

const NO_SEATS: Seat[] = [];

/** Keeps a list at its end, unless the reader has scrolled up. `start` is its first entry. */
function useFollowing(shownPly: number | undefined, start: number) {
  const list = useRef<HTMLDivElement>(null);
  const scroll = useRef({ following: true, top: 0 }).current;
  const follow = () => {
    if (!list.current || !scroll.following) return;
    list.current.scrollTo(0, list.current.scrollHeight);
    scroll.top = list.current.scrollTop;
  };
  // Watching sizes, rather than measuring after each move, leaves the layout to the next frame.
  useLayoutEffect(() => {
    const watcher = new ResizeObserver(follow);
    for (const part of [list.current, list.current?.lastElementChild])
      if (part) watcher.observe(part);
    return () => watcher.disconnect();
  }, []);
  useLayoutEffect(() => {
    scroll.following = shownPly === undefined;
    list.current?.querySelector('[aria-current="true"]')?.scrollIntoView({ block: "nearest" });
    follow();
  }, [shownPly]);
  // A list that sheds a page jumps, which must not pass for the reader's own scrolling.
  useLayoutEffect(follow, [start]);
  // Moves that arrive leave the end behind too, so only scrolling up counts as leaving it.
  const onScroll = ({ currentTarget }: { currentTarget: HTMLElement }) => {
    const { scrollHeight, scrollTop, clientHeight } = currentTarget;
    if (scrollHeight - scrollTop - clientHeight < NEAR_END_PX) scroll.following = true;
    else if (scrollTop < scroll.top) scroll.following = false;
    scroll.top = scrollTop;
  };
  return { ref: list, onScroll };
}

export function History({ history, seats, you, plies, lookBack, onClose }: Props) {
  const shownPly = lookBack.shown?.ply;
  const [pages, setPages] = useState(1);
  const shownAt =
    shownPly === undefined ? Infinity : history.findIndex(({ ply }) => ply >= shownPly);
  const page = Math.min(Math.floor(history.length / PAGE) - pages, Math.floor(shownAt / PAGE));
  const start = Math.max(0, page) * PAGE;
  const following = useFollowing(shownPly, start);
  const pick = ({ target }: MouseEvent) => {
    const ply = target instanceof Element && target.closest("button")?.value;
    if (ply) lookBack.seek(Number(ply));
  };
  return (
    <section class="history" aria-label={t("Moves")}>
      <header>
        <h2>{t("Moves")}</h2>
        <Button
          kind="quiet"
          icon={ChevronLeft}
          label={t("Look at the move before")}
          disabled={(shownPly ?? plies) === 0}
          onClick={() => lookBack.step(-1)}
        />
        <Button
          kind="quiet"
          icon={ChevronRight}
          label={t("Look at the next move")}
          disabled={shownPly === undefined}
          onClick={() => lookBack.step(1)}
        />
        <Button kind="quiet" icon={X} label={t("Hide the moves")} onClick={onClose} />
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div {...following} class="history-list" tabIndex={0}>
        {history.length === 0 && <p class="muted">{t("The moves will be listed here.")}</p>}
        {start > 0 && (
          <Button kind="quiet" onClick={() => setPages(pages * 4)}>
            {t("Show earlier moves")}
          </Button>
        )}
        {/* biome-ignore lint/a11y/useKeyWithClickEvents: the arrow keys step through the moves */}
        <ol
          style={{ "--columns": seats.length === 2 || seats.length === 4 ? 2 : 3 }}
          onClick={pick}
        >
          {linesFrom(history, start).map(({ index, round, entries }) => (
            <li key={index} class={round === undefined ? undefined : "round"}>
              {round !== undefined && <span class="muted">{round}</span>}
              <span class="entries">
                {entries.map((entry) => (
                  <Listed
                    key={entry.ply}
                    entry={entry}
                    seats={round === undefined ? seats : NO_SEATS}
                    you={you}
                    current={entry.ply === shownPly}
                  />
                ))}
              </span>
            </li>
          ))}
        </ol>
      </div>
    </section>
  );
}
