import { Fragment } from "preact";
import type { LineView, PlayedView } from "../../bindings";
import { armyName, Emblem } from "../../kit";
import { moveNumber, PASS, type Score, sanWords, scoreWords } from "./moments";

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
      <span class={move.san === PASS ? "pass" : undefined}>{sanWords(move.san)}</span>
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

export function LineText({ line: { steps }, armies }: TextProps) {
  return (
    <span class="steps">
      {steps.map((move, index) => (
        <Fragment key={index}>
          {" "}
          <span>
            <InlineMove move={move} after={steps[index - 1]} armies={armies} />
          </span>
        </Fragment>
      ))}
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
  const { steps } = line;
  return (
    <button type="button" class="search-line" onClick={() => onPlay(steps.map(({ text }) => text))}>
      {name ? <b>{name}</b> : <ScoreChip of={line} mover={steps[0]?.army ?? 1} armies={armies} />}
      <LineText {...{ line, armies }} />
    </button>
  );
}
