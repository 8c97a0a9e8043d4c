import { study } from "../../backend/study";
import type { Start } from "../../bindings";
import { go } from "../../kit";

/** Goes to the analysis board with a position that belongs to no match. */
export async function openAnalysis(start: Pick<Start, "board" | "position" | "options">) {
  const { board, position, options } = start;
  const untimed = { seats: [], clock: null, handicaps: [], playingMinutes: null };
  go("replay", await study.begin({ board, position, options, ...untimed }));
}

/** Follows a match's id in the address. */
export const REVIEWING = "review";

/** Goes to the analysis board, where the match's review begins. */
export const openReview = (id: number) => go("replay", `${id}/${REVIEWING}`);
