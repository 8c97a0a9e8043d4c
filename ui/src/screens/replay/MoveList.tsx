import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { ReplayView, ReviewMark } from "../../bindings";
import { Button } from "../../kit";
import { memo } from "../../kit/memo";
import { figure } from "../../words";
import { Entry, type Line, linesFrom } from "../table/History";
import { Badge } from "./Review";
import { firstFrom } from "./steps";

/** Three such blocks of lines are drawn, round the present one, so a long match costs no more. */
const BLOCK = 40;

interface Props {
  view: ReplayView;
  step: number;
  marks: ReviewMark[];
  onPick: (step: number) => void;
}

/** `step` is -1 unless it is on this line, which spares the other lines a redraw. */
const Row = memo(({ line, view, step, marks, onPick }: Props & { line: Line }) => (
  <li class={line.round === undefined ? undefined : "round"}>
    {line.round !== undefined && <span class="muted">{line.round}</span>}
    <span class="entries">
      {line.entries.map((entry, offset) => {
        const own = view.historySteps[line.index + offset] ?? 0;
        const isMove = entry.told.type === "move";
        const mark = isMove && marks.find((mark) => mark.step === own);
        return (
          <button
            key={offset}
            type="button"
            tabIndex={-1}
            aria-current={own === step}
            onClick={() => onPick(own)}
          >
            <Entry entry={entry} seats={view.card.seats} />
            {isMove && view.steps[own]?.signs}
            {mark && <Badge mark={mark} />}
          </button>
        );
      })}
    </span>
  </li>
));

/** Scrolls only when the present step's lines are not all in view. */
function reveal(list: HTMLElement) {
  const present = [...list.querySelectorAll<HTMLElement>("[aria-current=true]")];
  const [first, last] = [present[0], present.at(-1)];
  if (!first || !last) return list.scrollTo(0, 0);
  const [top, bottom] = [first.offsetTop, last.offsetTop + last.offsetHeight];
  if (top >= list.scrollTop && bottom <= list.scrollTop + list.clientHeight) return;
  list.scrollTo(0, Math.min(top, (top + bottom - list.clientHeight) / 2));
}

/** The history, with the present step marked. Any line leads to its step. */
export function MoveList(props: Props) {
  const { view, step, onPick } = props;
  const lines = useMemo(() => linesFrom(view.history, 0), [view]);
  const starts = useMemo(() => lines.map(({ index }) => view.historySteps[index] ?? 0), [lines]);
  const block = Math.floor(firstFrom(starts, step) / BLOCK);
  const from = Math.max(0, Math.min((block - 1) * BLOCK, lines.length - 3 * BLOCK));
  const to = from + 3 * BLOCK;
  const [earlier, later] = [starts[from - 1], starts[to]];
  const holdsStep = ({ index, entries }: Line) =>
    view.historySteps.slice(index, index + entries.length).includes(step);

  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // An observer reports once at the start, after layout, and again if the panel is resized.
    const watcher = new ResizeObserver(() => list.current && reveal(list.current));
    if (list.current) watcher.observe(list.current);
    return () => watcher.disconnect();
  }, [step]);

  const ply = view.steps[step]?.ply ?? 0;
  const { length } = view.card.seats;
  return (
    <section class="history" aria-label="Moves">
      <header>
        <h2>Moves</h2>
        <span class="muted" data-plies={ply}>
          Ply {figure(ply)} of {figure(view.card.plies)}
        </span>
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div ref={list} class="history-list" tabIndex={0}>
        {lines.length === 0 && <p class="muted">No move was played.</p>}
        {earlier !== undefined && (
          <Button kind="quiet" onClick={() => onPick(earlier)}>
            Earlier moves
          </Button>
        )}
        <ol style={{ "--columns": length === 2 || length === 4 ? 2 : 3 }}>
          {lines.slice(from, to).map((line) => (
            <Row key={line.index} {...props} line={line} step={holdsStep(line) ? step : -1} />
          ))}
        </ol>
        {later !== undefined && (
          <Button kind="quiet" onClick={() => onPick(later)}>
            Later moves
          </Button>
        )}
      </div>
    </section>
  );
}
