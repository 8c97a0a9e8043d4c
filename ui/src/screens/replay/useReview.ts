import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { study } from "../../backend/study";
import type { MoveVerdict, ReplayView, Review } from "../../bindings";
import { messageOf, report, toast } from "../../kit";
import { t } from "../../language";
import { preference } from "../../preferences";
import { judgedSteps } from "./chart";

const NONE: Review = { verdicts: [], moves: 0, accuracies: [], saveFault: null };

export interface Reviewing extends Review {
  state: "none" | "running" | "partial" | "complete";
  byStep: Map<number, MoveVerdict>;
  /** The slips and the big swings. */
  marks: MoveVerdict[];
  /** The match's steps, with the search's verdict wherever there is one. */
  steps: ReplayView["steps"];
  start(): void;
  cancel(): void;
}

function stateOf({ verdicts, moves }: Review): Reviewing["state"] {
  if (verdicts.length === 0) return "none";
  return verdicts.length < moves ? "partial" : "complete";
}

/** The match whose review was begun, and has neither ended nor been stopped. */
const underWay = preference("reviewUnderWay", 0);

/** The match's saved review. A running one fills in as it goes, and goes on when the screen is left. */
export function useReview({ id, steps, mainLine }: ReplayView): Reviewing {
  const [review, setReview] = useState(NONE);
  const [running, setRunning] = useState(false);
  const isRunning = useRef(false);
  const cancel = () => {
    underWay.value = 0;
    if (isRunning.current) study.cancelReview().catch(report);
  };
  useEffect(() => {
    if (underWay.peek() === id) start();
  }, []);

  // The moves of an analysis can change, which also ends a review that is running.
  const played = useMemo(() => mainLine.map(({ played }) => played?.san).join(), [mainLine]);
  const edition = useRef(played);
  edition.current = played;
  const show = (review: Review) => edition.current === played && setReview(review);
  useEffect(() => {
    study.savedReview(id).then(show, report);
  }, [played]);

  async function start() {
    if (isRunning.current) return;
    isRunning.current = true;
    underWay.value = id;
    setRunning(true);
    const answer = await study
      .review(id, ({ verdict }) =>
        setReview((now) => {
          const earlier = now.verdicts.filter(({ step }) => step < verdict.step);
          return { ...now, verdicts: [...earlier, verdict] };
        }),
      )
      .catch(report);
    isRunning.current = false;
    setRunning(false);
    const isLeftUnfinished = answer && answer.verdicts.length < answer.moves;
    if (!isLeftUnfinished && underWay.peek() === id) underWay.value = 0;
    if (answer) show(answer);
    if (answer?.saveFault)
      toast(t("The review is not saved. {cause}", { cause: messageOf(answer.saveFault) }));
  }

  const { verdicts } = review;
  const found = useMemo(
    () => ({
      byStep: new Map(verdicts.map((verdict) => [verdict.step, verdict])),
      marks: verdicts.filter(({ reproach, turningPoint }) => reproach || turningPoint),
    }),
    [verdicts],
  );
  const judged = useMemo(() => judgedSteps(steps, verdicts), [steps, verdicts]);
  const state = running ? "running" : stateOf(review);
  return { ...review, ...found, steps: judged, state, start, cancel };
}
