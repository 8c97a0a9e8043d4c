import { Fragment } from "preact";
import type { LineView, PlayedView } from "../../bindings";
import { armyName, Emblem } from "../../kit";
import { t } from "../../language";
import { shownMove } from "../../language/moves";
import { listOf } from "../../words";
import { moveNumber, PASS, type Score, scoreWords } from "./moments";

interface MoveProps {
  move: PlayedView;
  /** The move that it follows directly, if any. */
  after?: PlayedView | null;
  armies: number;
}

/** A move in running text. Among more than two armies an emblem tells whose it is. */
export function InlineMove({ move, after, armies }: MoveProps) {
  return (
    <>
      {move.round !== after?.round && <span class="number">{moveNumber(move)} </span>}
      {armies > 2 && <Emblem army={move.army} />}
      {armies > 2 && <span class="spoken">{armyName(move.army)} </span>}
      {move.san === PASS ? (
        <abbr class="pass" title={t("No move")}>
          –
        </abbr>
      ) : (
        shownMove(move.san)
      )}
    </>
  );
}

export function ScoreChip(props: { of: Score; mover: number; armies: number }) {
  const { of, mover, armies } = props;
  return (
    <b class="score-chip">
      {armies > 2 && <Emblem army={mover} />}
      {scoreWords(of, mover, armies)}
    </b>
  );
}

interface TextProps {
  line: LineView;
  armies: number;
}

/** Each step as it is, but passes in a row as one run. */
function runsOf(steps: PlayedView[]): PlayedView[][] {
  const runs: PlayedView[][] = [];
  for (const step of steps) {
    const last = runs.at(-1);
    if (step.san === PASS && last?.[0]?.san === PASS) last.push(step);
    else runs.push([step]);
  }
  return runs;
}

function Passes({ run }: { run: PlayedView[] }) {
  const names = run.map(({ army }) => armyName(army));
  return (
    <span
      class="pass"
      title={t("This line leaves out the moves of {armies}", { armies: listOf(names) })}
    >
      {t("{count, plural, =1 {{army} passes} other {# players pass}}", {
        count: run.length,
        army: names[0] ?? "",
      })}
    </span>
  );
}

export function LineText({ line: { steps }, armies }: TextProps) {
  const runs = runsOf(steps);
  const moves = runs.map(([first]) => (first?.san === PASS ? undefined : first));
  return (
    <span class="steps">
      {runs.map((run, index) => {
        const [move, after] = [moves[index], moves[index - 1] ?? moves[index - 2]];
        return (
          <Fragment key={index}>
            {" "}
            <span>{move ? <InlineMove {...{ move, after, armies }} /> : <Passes run={run} />}</span>
          </Fragment>
        );
      })}
    </span>
  );
}

interface Props extends TextProps {
  /** Stands before the moves, in place of the score. */
  name?: string;
  onPlay: (moves: string[]) => void;
}

/** One of the search's lines, which a tap plays out. */
export function Line({ line, armies, name, onPlay }: Props) {
  const steps = line.steps.slice(0, line.steps.findLastIndex(({ san }) => san !== PASS) + 1);
  return (
    <button type="button" class="search-line" onClick={() => onPlay(steps.map(({ text }) => text))}>
      {name ? <b>{name}</b> : <ScoreChip of={line} mover={steps[0]?.army ?? 1} armies={armies} />}
      <LineText {...{ line, armies }} />
    </button>
  );
}
