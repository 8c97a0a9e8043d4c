// The review's small controls on the analysis board.

import { ChevronsLeft, ChevronsRight, X } from "lucide";
import type { MoveVerdict } from "../../bindings";
import { Button } from "../../kit";
import { t } from "../../language";
import type { Reviewing } from "./useReview";

/** How far a review has come, until it is complete. */
export function ReviewBar({ review: { state, verdicts, moves, cancel } }: { review: Reviewing }) {
  if (state === "none" || state === "complete") return null;
  const [running, done] = [state === "running", verdicts.length];
  return (
    <section class="review-bar" aria-label={t("Review")} data-review={state}>
      <label>
        {running
          ? t("Looking at move {done, number} of {moves, number}…", { done, moves })
          : t("The review stopped at move {done, number} of {moves, number}.", { done, moves })}
        <progress class="progress" max={moves} value={done} />
      </label>
      {running && <Button kind="quiet" icon={X} label={t("Cancel the review")} onClick={cancel} />}
    </section>
  );
}

interface LeapProps {
  review: Reviewing;
  step: number;
  onPick: (step: number) => void;
}

/** The way from one marked move to the next. */
export function Leaps({ review: { state, marks }, step, onPick }: LeapProps) {
  if (state !== "complete") return null;
  const leap = (mark: MoveVerdict | undefined) =>
    ({ kind: "quiet", "aria-disabled": !mark, onClick: () => mark && onPick(mark.step) }) as const;
  const [before, after] = [
    marks.findLast((it) => it.step < step),
    marks.find((it) => it.step > step),
  ];
  return (
    <span class="leaps" data-review={state}>
      <Button icon={ChevronsLeft} label={t("Previous marked move")} {...leap(before)} />
      <Button icon={ChevronsRight} label={t("Next marked move")} {...leap(after)} />
    </span>
  );
}
