import { Footprints, Lightbulb, RotateCcw } from "lucide";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { ExerciseTry, Setback } from "../../bindings";
import { armyName, Button, Confetti, Emblem, Icon } from "../../kit";
import { type Message, msg, t } from "../../language";
import { listOf } from "../../words";
import { Stars } from "./Art";
import type { Task } from "./chapter";
import { LESSONS, MOST_STARS } from "./lessons";
import { PracticeBoard } from "./PracticeBoard";
import { useSpoken } from "./ReadAloud";
import { type Attempt, useAttempt } from "./useAttempt";

const SETBACKS: Record<Setback, Message> = {
  captured: msg("Oh no, your piece was taken!"),
  mated: msg("Oh no, that is checkmate!"),
  stalemate: msg("Stalemate! The king is not in check and cannot move, so it is only a draw."),
  outrun: msg("Crimson’s pawn got there first."),
  stuck: msg("You are stuck, with no move left."),
  "no-mate": msg("That was not checkmate."),
  missed: msg("Not quite. There is a better move."),
  "out-of-moves": msg("That took too many moves."),
};

/** The headline of an attempt's ending, and what more there is to say. */
function verdictOf({ ending, moves, view: { par }, isShown }: Attempt, { done }: Task): string[] {
  if (!ending) return [];
  if (ending.type === "failed") return [t(SETBACKS[ending.setback])];
  const praise = t(ending.stars === MOST_STARS ? "Perfect!" : "Well done!");
  if (done) return [praise, t(done)];
  if (isShown) return [praise, t("Do it without the arrow for more stars.")];
  if (moves <= par) return [praise];
  return [
    praise,
    t(
      "{par, plural, one {Do it in # move for three stars.} other {Do it in # moves for three stars.}}",
      { par },
    ),
  ];
}

/** A race's points, or else the moves made beside those that earn three stars. */
function Tally({ attempt: { frame, view, moves } }: { attempt: Attempt }) {
  const { par, target } = view;
  if (target) {
    return (
      <ul class="coach-tally">
        {frame?.points.map((points, index) => (
          <li key={index}>
            <Emblem army={index + 1} />
            <span aria-hidden="true">{points}</span>
            <span class="spoken">
              {t("{army}: {points} of {target}", { army: armyName(index + 1), points, target })}
            </span>
          </li>
        ))}
      </ul>
    );
  }
  if (par === 1) return null;
  const label = t("Moves: {moves}. For three stars: {par}.", { moves, par });
  return (
    <span class="coach-tally" role="img" aria-label={label} title={label}>
      <Icon of={Footprints} />
      <span class="unmirrored">
        {moves} / {par}
      </span>
    </span>
  );
}

/** What a screen reader is told of the things that the board only draws. */
function sightOf({ view, frame, isShown, isLearnersTurn }: Attempt): string[] {
  const [move, advised] = [frame?.lastMoves[0], isShown && isLearnersTurn && view.next?.[0]];
  const squares = listOf(view.stars);
  return [
    move &&
      t("{army} moved from {from} to {to}.", {
        army: armyName(move.army),
        from: move.from,
        to: move.to,
      }),
    squares && t("Stars: {squares}.", { squares }),
    advised && t("Move from {from} to {to}.", { from: advised.from, to: advised.to }),
  ].filter((sentence) => typeof sentence === "string");
}

function Choices({ attempt, onward }: { attempt: Attempt; onward: ComponentChildren }) {
  const { ending, moves, isShown, view, restart, showSolution } = attempt;
  const row = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (ending) row.current?.querySelector("button")?.focus({ preventScroll: true });
  }, [ending]);
  const again = { icon: RotateCcw, onClick: restart };
  return (
    <div ref={row} class="row choices">
      {ending?.type === "solved" && onward}
      {ending?.type === "failed" ? (
        <Button kind="primary" {...again}>
          {t("Try again")}
        </Button>
      ) : (
        <Button {...again} label={t("Start again")} disabled={moves === 0} />
      )}
      {ending?.type !== "solved" && (
        <Button
          icon={Lightbulb}
          disabled={isShown && !!view.next && !ending}
          onClick={showSolution}
        >
          {t("Show me")}
        </Button>
      )}
      {!ending && <Tally attempt={attempt} />}
    </div>
  );
}

interface Props {
  task: Task;
  intro: Message[];
  /** The buttons that lead on once it is solved. */
  onward: ComponentChildren;
  onSolved: (tried: ExerciseTry, stars: number) => void;
}

/** One exercise: its board, what to do, and how it went. */
export function Practice({ task, intro, onward, onSolved }: Props) {
  const attempt = useAttempt(task.id);
  const judged = attempt?.view.ending;
  useEffect(() => {
    if (attempt && judged?.type === "solved") onSolved(attempt.tried, judged.stars);
  }, [judged]);
  const [opening, asked] = [intro.map((sentence) => t(sentence)), t(task.asks)];
  const [headline, ...more] = attempt ? verdictOf(attempt, task) : [];
  useSpoken(headline ? [headline, ...more] : [...opening, asked]);
  const stars = attempt?.ending?.type === "solved" ? attempt.ending.stars : 0;
  return (
    <>
      <div class="practice-board" data-exercise={task.id}>
        {attempt && <PracticeBoard attempt={attempt} points={task === LESSONS[0]?.tasks[0]} />}
        {stars > 0 && (
          <div class="cheer" aria-hidden="true">
            <Confetti />
            <Stars count={stars} />
          </div>
        )}
      </div>
      <div class={`card coach ${attempt?.ending?.type ?? ""}`}>
        {/* The task keeps its room under the verdict, so that the board holds still. */}
        <div class="task">
          {opening.map((sentence) => (
            <p key={sentence}>{sentence}</p>
          ))}
          <h2>{asked}</h2>
        </div>
        <div class="verdict-words" role="status">
          {stars > 0 && <Stars count={stars} />}
          {headline && <b>{headline}</b>}
          {more.map((sentence) => (
            <p key={sentence}>{sentence}</p>
          ))}
          {attempt && !headline && <p class="spoken">{sightOf(attempt).join(" ")}</p>}
        </div>
        {attempt && <Choices {...{ attempt, onward }} />}
      </div>
    </>
  );
}
