// The one scale on which every AI is shown and chosen.

import type { Seat } from "../bindings";
import { LEVEL_RATINGS } from "../bindings/ratings";

export { BEST_RATING, LEAST_RATING } from "../bindings/ratings";

/** An AI's strength as a seat or a room takes it: with the nearest level, which marks it as an AI. */
export function strengthOf(rating: number) {
  const gaps = LEVEL_RATINGS.map((other) => Math.abs(other - rating));
  return { level: gaps.indexOf(Math.min(...gaps)) + 1, rating };
}

export const aiSeat = (rating: number): Seat => ({ name: "", ...strengthOf(rating) });

/** Null for a person. */
export const aiRating = ({ level, rating }: Pick<Seat, "level" | "rating">) =>
  level === null ? null : (rating ?? LEVEL_RATINGS[level - 1] ?? null);
