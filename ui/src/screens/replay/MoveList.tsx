import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { MoveVerdict, ReplayFrame, ReplayView } from "../../bindings";
import { armyName, Button, Emblem } from "../../kit";
import { memo } from "../../kit/memo";
import { t } from "../../language";
import { shownMove } from "../../language/moves";
import { toldWords } from "../../words";
import { SLIPS } from "./reasons";
import { holds, type Row, rowsOf } from "./rows";
import { isMain, keyOf, type Path } from "./tree";
import { leadsTo, Signs, Variation } from "./Variation";
import { Badge } from "./Verdict";

/** Three such blocks of rows are drawn, round the present one, so a long match costs no more. */
const BLOCK = 20;

interface RowProps {
  row: Row;
  view: ReplayView;
  verdicts: Map<number, MoveVerdict>;
  /** The present node's key if it is in this row, which spares the other rows a redraw. */
  present: string;
}

function Round({ row, length, view, verdicts, present }: RowProps & { length: number }) {
  const nodes = view.mainLine.slice(row.step, row.step + length);
  const [first, before] = [nodes[0]?.played, view.mainLine[row.step - 1]?.played];
  const { seats } = view.card;
  const isLate = seats.length === 2 && first?.army === 2;
  return (
    <li class="round">
      <span class="muted">
        {first?.round}
        {(isLate || before?.round === first?.round) && "…"}
      </span>
      <span class="entries">
        {isLate && <span />}
        {nodes.map((node, offset) => {
          const [{ played }, verdict] = [node, verdicts.get(row.step + offset)];
          return (
            <button key={offset} {...leadsTo([row.step + offset], present)}>
              {played && <Emblem army={played.army} />}
              {played && <span class="spoken">{armyName(played.army)}</span>}
              <span class="san">{shownMove(played?.san ?? "")}</span>
              <Signs
                node={node}
                besides={verdict?.reproach ? SLIPS[verdict.reproach.slip].sign : ""}
              />
              {verdict && <Badge verdict={verdict} />}
            </button>
          );
        })}
      </span>
    </li>
  );
}

function Remarks({ row: { step }, view, present }: RowProps) {
  const { told = [], comment = "" } = view.mainLine[step] ?? {};
  const said: { kind: string; words: string }[] = told.map((it) => ({
    kind: it.type,
    words: toldWords(it, view.card.seats),
  }));
  if (comment) said.push({ kind: "comment", words: comment });
  return (
    <li class="remarks">
      {said.map(({ kind, words }, index) => (
        <button key={index} {...leadsTo([step], present)}>
          <span class={`told ${kind}`}>{words}</span>
        </button>
      ))}
    </li>
  );
}

const ListRow = memo((props: RowProps) => {
  const { row, view, present } = props;
  if (row.kind === "round") return <Round {...props} length={row.length} />;
  if (row.kind === "remarks") return <Remarks {...props} />;
  const line = view.mainLine[row.fork]?.branches[row.branch] ?? [];
  return (
    <li>
      <Variation
        {...{ line, present }}
        prefix={[row.fork, row.branch]}
        armies={view.card.seats.length}
      />
    </li>
  );
});

/** Scrolls only when the present node and its remarks are not all in view. */
function reveal(list: HTMLElement) {
  const present = [...list.querySelectorAll<HTMLElement>("[aria-current=true]")];
  const [first, last] = [present[0], present.at(-1)];
  if (!first || !last) return list.scrollTo(0, 0);
  const [top, bottom] = [first.offsetTop, last.offsetTop + last.offsetHeight];
  if (top >= list.scrollTop && bottom <= list.scrollTop + list.clientHeight) return;
  list.scrollTo(0, Math.min(top, (top + bottom - list.clientHeight) / 2));
}

function pathUnder({ target }: Event): Path | undefined {
  const key = target instanceof Element && target.closest("[data-path]")?.getAttribute("data-path");
  return key ? key.split(".").map(Number) : undefined;
}

interface Props extends Pick<RowProps, "view" | "verdicts"> {
  frame: ReplayFrame;
  onPick: (path: Path) => void;
  /** A right click or a long press has picked a move. */
  onMenu: () => void;
  /** Ends the heading. */
  children: ComponentChildren;
}

/** The tree, with the present node marked. Any move or remark leads to its node. */
export function MoveList({
  view,
  verdicts,
  frame: { path, ply },
  onPick,
  onMenu,
  children,
}: Props) {
  const rows = useMemo(() => rowsOf(view.mainLine), [view]);
  const block = Math.floor(rows.findIndex((row) => holds(row, path)) / BLOCK);
  const from = Math.max(0, Math.min((block - 1) * BLOCK, rows.length - 3 * BLOCK));
  const to = from + 3 * BLOCK;
  const leap = (row: Row | undefined, text: string) =>
    row && (
      <Button
        kind="quiet"
        onClick={() => onPick(row.kind === "variation" ? [row.fork, row.branch, 0] : [row.step])}
      >
        {text}
      </Button>
    );
  const pick = (event: Event) => {
    const picked = pathUnder(event);
    if (!picked) return;
    onPick(picked);
    if (event.type !== "contextmenu") return;
    event.preventDefault();
    onMenu();
  };

  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // An observer reports once at the start, after layout, and again if the panel is resized.
    const watcher = new ResizeObserver(() => list.current && reveal(list.current));
    if (list.current) watcher.observe(list.current);
    return () => watcher.disconnect();
  }, [keyOf(path), view]);

  const { length } = view.card.seats;
  return (
    <section class="moves" aria-label={t("Moves")}>
      <header>
        <h2>{t("Moves")}</h2>
        <span class="muted" data-plies={ply}>
          {isMain(path)
            ? t("{place, number} of {count, number}", { place: ply, count: view.card.plies })
            : t("In a side line")}
        </span>
        {children}
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div ref={list} class="history-list" tabIndex={0}>
        {rows.length === 0 && <p class="muted">{t("Move a piece to begin.")}</p>}
        {leap(rows[from - 1], t("Earlier moves"))}
        {/* biome-ignore lint/a11y/useKeyWithClickEvents: it hears its buttons, and the arrow keys walk them */}
        <ol
          style={{ "--columns": length === 2 || length === 4 ? 2 : 3 }}
          onClick={pick}
          onContextMenu={pick}
        >
          {rows.slice(from, to).map((row, offset) => (
            <ListRow
              key={from + offset}
              {...{ row, view, verdicts }}
              present={holds(row, path) ? keyOf(path) : ""}
            />
          ))}
        </ol>
        {leap(rows[to], t("Later moves"))}
      </div>
    </section>
  );
}
