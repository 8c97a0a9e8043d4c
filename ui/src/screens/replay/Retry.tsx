import { useMemo, useState } from "preact/hooks";
import { study } from "../../backend/study";
import type {
  Attempt,
  MoveVerdict,
  MoveView,
  ReplayFrame,
  ReplayView,
  Reproach,
} from "../../bindings";
import { Camera } from "../../board";
import { Button, report, toast, useAnswer } from "../../kit";
import { countOf, playerName } from "../../words";
import { Frame } from "../table/Frame";
import { Banner } from "./Banner";
import { LineText } from "./Line";
import { moveName, moveTo } from "./moments";
import { betterSan, flawWords, playedSan, SLIPS } from "./reasons";
import { pictureFor, Stage } from "./Stage";

const NO_MOVES: MoveView[] = [];

export type Mistake = MoveVerdict & { reproach: Reproach };

/** An army's mistakes and blunders or, if it made none, its inaccuracies. */
export function mistakesOf(marks: MoveVerdict[], army: number): Mistake[] {
  const own = marks.filter((mark): mark is Mistake => mark.army === army && !!mark.reproach);
  const grave = own.filter(({ reproach }) => reproach.slip !== "inaccuracy");
  return grave.length > 0 ? grave : own;
}

/** The move on the board: a try, with its verdict once that has come, or else the answer. */
interface Shown {
  frame: ReplayFrame;
  attempt?: Attempt;
  isAnswer?: boolean;
}

interface ExerciseProps {
  view: ReplayView;
  mistake: Mistake;
  /** As in "2 of 3". */
  place: string;
  isLast: boolean;
  onNext: (solved: boolean) => void;
  onLeave: () => void;
}

function Feedback({ mistake: { reproach }, shown }: { mistake: Mistake; shown: Shown }) {
  const { frame, attempt, isAnswer } = shown;
  const [san, armies] = [moveTo(frame)?.san, frame.seats.length];
  const best = <LineText line={reproach.better} armies={armies} />;
  if (isAnswer) return <p>The best move is {best}</p>;
  if (!attempt) return <p>Weighing {san}…</p>;
  if (attempt.good) {
    const isBest = san === betterSan(reproach);
    return (
      <p class="found">
        <b>
          {isBest ? `Yes, ${san} is the best move.` : `Yes, ${san} is about as good as the best.`}
        </b>{" "}
        {best}
      </p>
    );
  }
  const own = attempt.verdict.reproach;
  const fault = san === playedSan(reproach) ? "is the move that was played" : "falls short too";
  return (
    <p>
      <b>
        {san} {fault}
        {own && `: it ${flawWords(own, frame.seats)}`}.
      </b>{" "}
      {own && <LineText line={own.line} armies={armies} />}
    </p>
  );
}

function Exercise({ view: { id, card }, mistake, place, isLast, onNext, onLeave }: ExerciseProps) {
  const { step, army, reproach } = mistake;
  const camera = useMemo(() => new Camera(), []);
  const asked = useAnswer(() => study.frame(id, [step - 1], []), step);
  const [shown, setShown] = useState<Shown>();
  const frame = shown?.frame ?? asked.value;
  const picture = frame && pictureFor(frame, army);
  if (!frame || !picture) return asked.fault ? <p class="card fault">{asked.fault}</p> : null;

  const after = (text: string) => study.frame(id, [step - 1], [text]);
  async function attempt(text: string) {
    const frame = await after(text);
    setShown({ frame });
    const attempt = await study.tryMove(id, step, text).catch(report);
    setShown((now) => (now?.frame === frame ? attempt && { frame, attempt } : now));
  }
  const reveal = () =>
    after(reproach.better.steps[0]?.text ?? "").then(
      (frame) => setShown({ frame, isAnswer: true }),
      report,
    );
  const [played] = reproach.line.steps;
  const solved = shown?.attempt?.good === true;
  return (
    <Frame class="replay retry" picture={picture} showsMoves>
      <Banner
        name="Try again"
        army={army}
        title="Find a better move"
        line={`${playerName(card.seats, army)} to move · ${place}`}
        onBack={onLeave}
      />
      <Stage
        {...picture}
        {...{ camera, scene: frame.scene }}
        shapes={shown ? [] : [{ from: reproach.from, to: reproach.to, colour: "red" }]}
        legal={shown ? NO_MOVES : frame.scene.legal}
        onMove={(text) => attempt(text).catch(report)}
      />
      <section class="panels card exercise" aria-label="Your try">
        <div role="status">
          {shown ? (
            <Feedback {...{ mistake, shown }} />
          ) : (
            <p>
              {moveName(played)} was {SLIPS[reproach.slip].words}: it{" "}
              {flawWords(reproach, card.seats)}. What would you play instead?
            </p>
          )}
        </div>
        <div class="row spread">
          {shown?.attempt && !solved && (
            <Button kind="primary" onClick={() => setShown(undefined)}>
              Another try
            </Button>
          )}
          {!solved && !shown?.isAnswer && <Button onClick={reveal}>Show the answer</Button>}
          <Button
            kind={solved || shown?.isAnswer ? "primary" : "plain"}
            onClick={() => onNext(solved)}
          >
            {solved || shown?.isAnswer ? (isLast ? "Finish" : "Next") : "Skip"}
          </Button>
        </div>
      </section>
    </Frame>
  );
}

interface Props {
  view: ReplayView;
  mistakes: Mistake[];
  /** Takes the step of the mistake that was reached. */
  onLeave: (step: number) => void;
}

/** Takes a player through their own mistakes. Nothing that they try is saved. */
export function Retry({ view, mistakes, onLeave }: Props) {
  const [{ index, found }, setProgress] = useState({ index: 0, found: 0 });
  const mistake = mistakes[index];
  if (!mistake) return null;
  const isLast = index === mistakes.length - 1;
  const onNext = (solved: boolean) => {
    const total = found + Number(solved);
    if (!isLast) return setProgress({ index: index + 1, found: total });
    toast(`You found a good move in ${total} of ${countOf(mistakes.length, "position")}.`);
    onLeave(mistake.step);
  };
  const place = `${index + 1} of ${mistakes.length}`;
  return (
    <Exercise
      key={index}
      {...{ view, mistake, place, isLast, onNext }}
      onLeave={() => onLeave(mistake.step)}
    />
  );
}
