// A replay's steps and a review's marks in words.

import type { ReplayFrame, ReplayView, ReviewMark } from "../../bindings";
import { fullName, playerName, resultTitle, resultWords, toldWords } from "../../words";
import { entriesAt } from "./steps";
import { SLIPS } from "./useReview";

const moveAt = (view: ReplayView, step: number) =>
  entriesAt(view, step).flatMap(({ told }) => (told.type === "move" ? [told] : []))[0];

/** As in "12. Nf3". */
export function moveName(view: ReplayView, step: number): string {
  const move = moveAt(view, step);
  return move ? `${move.round}. ${move.san}` : "";
}

interface Moment {
  /** Whose colour it takes. */
  army: number | undefined;
  title: string;
  line: string;
}

/** What has just happened, for the banner and a picture's caption. */
export function momentOf(view: ReplayView, { step, scene, seats }: ReplayFrame): Moment {
  const { result, turn } = scene;
  if (result) {
    const line = resultWords(result, scene, seats);
    return { army: result.winners[0], title: resultTitle(result, seats), line };
  }
  const move = moveAt(view, step);
  const events = entriesAt(view, step).flatMap(({ told }) => (told.type === "fall" ? [told] : []));
  const next = `${fullName(seats, turn)} to move.`;
  const line = events.map((told) => toldWords(told, seats)).join(" ") || next;
  if (move) {
    const title = `${moveName(view, step)}${view.steps[step]?.signs} by ${playerName(seats, move.army)}`;
    return { army: move.army, title, line };
  }
  const fallen = events[0]?.fall.army;
  if (fallen) return { army: fallen, title: `${playerName(seats, fallen)} is out`, line };
  return { army: turn, title: "The start", line };
}

export function verdict({ san, slip, turningPoint }: ReviewMark): string {
  const what = [slip && SLIPS[slip].words, turningPoint && "a turning point"];
  return `${san} is ${what.filter(Boolean).join(" and ")}.`;
}
