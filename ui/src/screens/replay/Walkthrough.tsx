// Takes a player through some of their own moves. A slip can be tried again, and no try is saved.

import { useMemo, useState } from "preact/hooks";
import { study } from "../../backend/study";
import type {
  Attempt,
  GoodMove,
  LineView,
  MoveVerdict,
  ReplayFrame,
  ReplayView,
  Reproach,
  StepView,
} from "../../bindings";
import { Camera, NO_MOVES, type Shape } from "../../board";
import { Button, report, toast, useAnswer } from "../../kit";
import { t } from "../../language";
import { shownMove } from "../../language/moves";
import { Frame } from "../table/Frame";
import { Banner } from "./Banner";
import type { Walk } from "./Findings";
import { LineText } from "./Line";
import { moveTo } from "./moments";
import { betterMove, flawWords, meritWords, playedMove, reproachWords } from "./reasons";
import { pictureFor, Stage } from "./Stage";

/** A move of the player's on the board, with its verdict once that has come. */
interface Try {
  frame: ReplayFrame;
  attempt?: Attempt;
}

const arrowOf = (step: StepView | undefined, colour: Shape["colour"]): Shape[] =>
  step?.cells ? [{ from: step.cells[0], to: step.cells[1], colour }] : [];

/** The first reply, where the reason is about what the move allows. Later ones would mislead. */
function threatOf({ flaw, line: { steps } }: Reproach): Shape[] {
  if (!["allowsFall", "allowsWin", "allowsPromotion", "loses"].includes(flaw.type)) return [];
  const nextTurn = steps.findIndex(({ army }, index) => index > 0 && army === steps[0]?.army);
  const replies = steps.slice(1, nextTurn < 0 ? undefined : nextTurn);
  const named = "step" in flaw ? replies[flaw.step - 1] : undefined;
  return arrowOf(named ?? replies.find(({ cells }) => cells), "red");
}

function NamedLine({ name, line, armies }: { name: string; line: LineView; armies: number }) {
  return (
    <p class="named-line">
      <b>{name}</b>
      <LineText {...{ line, armies }} />
    </p>
  );
}

function Praise({ good: { merit, line } }: { good: GoodMove }) {
  return (
    <p>
      <b>{t("{move} is a good move!", { move: shownMove(line.steps[0]?.san ?? "") })}</b>{" "}
      {meritWords(merit)}
    </p>
  );
}

function BestMove({ reproach, armies }: { reproach: Reproach; armies: number }) {
  const { better, betterMerit } = reproach;
  return (
    <>
      <p>
        <b>{t("The best move is {move}.", { move: betterMove(reproach) })}</b>{" "}
        {betterMerit && meritWords(betterMerit)}
      </p>
      {better.steps.length > 1 && (
        <NamedLine name={t("How it could go on")} line={better} armies={armies} />
      )}
    </>
  );
}

function Feedback({ reproach, tried: { frame, attempt } }: { reproach: Reproach; tried: Try }) {
  const [move, armies] = [shownMove(moveTo(frame)?.san ?? ""), frame.seats.length];
  if (!attempt) return <p>{t("Looking at {move}…", { move })}</p>;
  const [own, best] = [attempt.verdict.reproach, betterMove(reproach)];
  if (move === best) return <BestMove {...{ reproach, armies }} />;
  if (!own) {
    return (
      <>
        <p>
          <b>{t("Yes, {move} is a good move too.", { move })}</b>
        </p>
        <NamedLine
          name={t("The review’s choice was {best}", { best })}
          line={reproach.better}
          armies={armies}
        />
      </>
    );
  }
  return (
    <>
      <p>
        <b>
          {t(
            move === playedMove(reproach)
              ? "{move} is the move that was played."
              : "{move} is not it either.",
            { move },
          )}
        </b>{" "}
        {flawWords(own)}
      </p>
      <NamedLine name={t("What could follow {move}", { move })} line={own.line} armies={armies} />
    </>
  );
}

interface MomentProps {
  id: number;
  verdict: MoveVerdict;
  good: GoodMove | null;
  /** As in "Moment 2 of 3". */
  place: string;
  isLast: boolean;
  onNext: (solved: boolean) => void;
  onLeave: () => void;
}

function Moment({
  id,
  verdict: { step, army, reproach },
  good,
  place,
  isLast,
  onNext,
  onLeave,
}: MomentProps) {
  const camera = useMemo(() => new Camera(), []);
  const asked = useAnswer(() => study.frame(id, [step - 1], []), step);
  const [tried, setTried] = useState<Try>();
  const [isAnswered, setAnswered] = useState(false);
  const frame = tried?.frame ?? asked.value;
  const picture = frame && pictureFor(frame, army);
  if (!frame || !picture) return asked.fault ? <p class="card fault">{asked.fault}</p> : null;

  async function attempt(text: string) {
    const frame = await study.frame(id, [step - 1], [text]);
    setTried({ frame });
    const attempt = await study.tryMove(id, step, text).catch(report);
    setTried((now) => (now?.frame === frame ? attempt && { frame, attempt } : now));
  }
  const reveal = () => {
    setTried(undefined);
    setAnswered(true);
  };
  const isBest =
    reproach && tried && shownMove(moveTo(tried.frame)?.san ?? "") === betterMove(reproach);
  const solved = !!tried?.attempt && (tried.attempt.good || !!isBest);
  const isOpen = !!reproach && !solved && !isAnswered;
  const ownFlaw = solved ? undefined : tried?.attempt?.verdict.reproach;

  function arrows(): Shape[] {
    if (!reproach) return arrowOf(good?.line.steps[0], "green");
    if (isAnswered) return arrowOf(reproach.better.steps[0], "green");
    if (tried) return ownFlaw ? threatOf(ownFlaw) : [];
    return [...arrowOf(reproach.line.steps[0], "blue"), ...threatOf(reproach)];
  }
  function words() {
    if (!reproach) return good && <Praise good={good} />;
    if (isAnswered) return <BestMove reproach={reproach} armies={frame?.seats.length ?? 2} />;
    if (tried) return <Feedback {...{ reproach, tried }} />;
    return (
      <>
        <p>
          {reproachWords(reproach)} <b>{t("Can you find a better move?")}</b>
        </p>
        <p class="muted">
          {t(
            threatOf(reproach).length > 0
              ? "The blue arrow is the move that was played. The red one is the danger."
              : "The blue arrow is the move that was played.",
          )}
        </p>
      </>
    );
  }
  const title = !reproach
    ? t("Well played!")
    : solved
      ? t("You found it!")
      : t(isAnswered ? "A better move" : "Find a better move");
  return (
    <Frame class="replay retry" picture={picture} showsMoves>
      <Banner name={t("Review")} {...{ army, title }} line={place} onBack={onLeave} />
      <Stage
        {...picture}
        {...{ camera, scene: frame.scene }}
        shapes={arrows()}
        legal={isOpen && !tried ? frame.scene.legal : NO_MOVES}
        onMove={(text) => attempt(text).catch(report)}
      />
      <section class="panels card exercise" aria-label={place}>
        <div role="status">{words()}</div>
        <div class="row spread">
          {isOpen && tried?.attempt && (
            <Button kind="primary" onClick={() => setTried(undefined)}>
              {t("Try again")}
            </Button>
          )}
          {isOpen && <Button onClick={reveal}>{t("Show me")}</Button>}
          <Button kind={isOpen ? "plain" : "primary"} onClick={() => onNext(solved)}>
            {isOpen ? t("Skip") : isLast ? t("Finish") : t("Next")}
          </Button>
        </div>
      </section>
    </Frame>
  );
}

interface Props {
  view: ReplayView;
  verdicts: Map<number, MoveVerdict>;
  walk: Walk;
  /** Takes the step of the moment that was reached. */
  onLeave: (step: number) => void;
}

export function Walkthrough({ view: { id }, verdicts, walk: { moments, first }, onLeave }: Props) {
  const [{ index, found }, setProgress] = useState({ index: first, found: 0 });
  const moment = moments[index];
  const verdict = moment && verdicts.get(moment.step);
  if (!moment || !verdict) return null;
  const isLast = index === moments.length - 1;
  const onNext = (solved: boolean) => {
    const count = found + Number(solved);
    if (!isLast) return setProgress({ index: index + 1, found: count });
    if (count > 0)
      toast(
        t("{count, plural, one {You found a better move!} other {You found # better moves!}}", {
          count,
        }),
      );
    onLeave(moment.step);
  };
  const place = t("Moment {place} of {count}", { place: index + 1, count: moments.length });
  return (
    <Moment
      key={index}
      {...{ id, verdict, place, isLast, onNext }}
      good={moment.good}
      onLeave={() => onLeave(moment.step)}
    />
  );
}
