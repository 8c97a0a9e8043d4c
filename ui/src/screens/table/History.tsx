import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { HistoryEntry, Seat } from "../../bindings";
import { armyName, Button, Emblem } from "../../kit";
import { countOf, toldWords } from "../../words";

/** Only the latest entries are drawn until more are asked for, so a long match costs no more. */
const PAGE = 60;

interface Props {
  history: HistoryEntry[];
  seats: Seat[];
  plies: number;
}

export interface Line {
  /** Where it begins in the history. */
  index: number;
  /** A round's moves share a line. Anything else has its own, without a round. */
  round?: number;
  entries: HistoryEntry[];
}

export function linesFrom(history: HistoryEntry[], start: number): Line[] {
  const lines: Line[] = [];
  for (const [offset, entry] of history.slice(start).entries()) {
    const round = entry.told.type === "move" ? entry.told.round : undefined;
    const last = lines.at(-1);
    if (round !== undefined && last?.round === round) last.entries.push(entry);
    else lines.push({ index: start + offset, round, entries: [entry] });
  }
  return lines;
}

export function Entry({ entry: { told }, seats }: { entry: HistoryEntry; seats: Seat[] }) {
  if (told.type !== "move")
    return <span class={`told ${told.type}`}>{toldWords(told, seats)}</span>;
  return (
    <span class="move">
      <Emblem army={told.army} />
      <span class="spoken">{armyName(told.army)}</span>
      <span class="san">{told.san}</span>
    </span>
  );
}

export function History({ history, seats, plies }: Props) {
  const list = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  const [pages, setPages] = useState(1);
  const start = Math.max(0, Math.floor(history.length / PAGE) - pages) * PAGE;
  const follow = () => following.current && list.current?.scrollTo(0, list.current.scrollHeight);
  // Watching sizes, rather than measuring after each move, leaves the layout to the next frame.
  useLayoutEffect(() => {
    const watcher = new ResizeObserver(follow);
    for (const part of [list.current, list.current?.lastElementChild])
      if (part) watcher.observe(part);
    return () => watcher.disconnect();
  }, []);
  return (
    <section class="history" aria-label="Moves">
      <header>
        <h2>Moves</h2>
        <span class="muted" data-plies={plies}>
          {countOf(plies, "ply", "plies")}
        </span>
      </header>
      <div
        ref={list}
        class="history-list"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
        tabIndex={0}
        onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
          following.current = scrollHeight - scrollTop - clientHeight < 70;
        }}
      >
        {history.length === 0 && <p class="muted">The moves will be listed here.</p>}
        {start > 0 && (
          <Button kind="quiet" onClick={() => setPages(pages * 4)}>
            Show earlier moves
          </Button>
        )}
        <ol style={{ "--columns": seats.length === 2 || seats.length === 4 ? 2 : 3 }}>
          {linesFrom(history, start).map(({ index, round, entries }) => (
            <li key={index} class={round === undefined ? undefined : "round"}>
              {round !== undefined && <span class="muted">{round}</span>}
              <span class="entries">
                {entries.map((entry) => (
                  <Entry key={entry.ply} entry={entry} seats={seats} />
                ))}
              </span>
            </li>
          ))}
        </ol>
      </div>
    </section>
  );
}
