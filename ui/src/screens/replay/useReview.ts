import { useEffect, useRef, useState } from "preact/hooks";
import { library } from "../../backend/library";
import type { ReplayView, ReviewMark, Slip } from "../../bindings";
import { report } from "../../kit";

export const SLIPS: Record<Slip, { sign: string; words: string; plural: string }> = {
  inaccuracy: { sign: "?!", words: "an inaccuracy", plural: "Inaccuracies" },
  mistake: { sign: "?", words: "a mistake", plural: "Mistakes" },
  blunder: { sign: "??", words: "a blunder", plural: "Blunders" },
};

export interface Reviewed {
  state: "none" | "running" | "cancelled" | "complete";
  /** Plies reviewed, of `total`. */
  done: number;
  total: number;
  marks: ReviewMark[];
}

export interface Reviewing extends Reviewed {
  start(): void;
  cancel(): void;
}

/** Finished reviews, for as long as the app is open. */
const finished = new Map<string, Reviewed>();

/** A review of the match. Marks come in as they are found, and leaving the screen cancels it. */
export function useReview({ id, card }: ReplayView): Reviewing {
  const key = `${id} ${card.touched} ${card.plies}`;
  const fresh: Reviewed = { state: "none", done: 0, total: card.plies, marks: [] };
  const [review, setReview] = useState(finished.get(key) ?? fresh);
  const running = useRef(false);
  const cancel = () => {
    if (running.current) library.cancelReview().catch(report);
  };
  useEffect(() => cancel, []);

  async function start() {
    if (running.current) return;
    running.current = true;
    let now: Reviewed = { ...fresh, state: "running" };
    setReview(now);
    const answer = await library
      .review(id, ({ done, total, mark }) => {
        now = { ...now, done, total, marks: mark ? [...now.marks, mark] : now.marks };
        if (running.current) setReview(now);
      })
      .catch(report);
    running.current = false;
    if (!answer) return setReview(fresh);
    now = { ...now, marks: answer.marks, state: answer.complete ? "complete" : "cancelled" };
    if (answer.complete) finished.set(key, now);
    setReview(now);
  }
  return { ...review, start, cancel };
}
