// The one scale on which every AI is shown and chosen.

import type { Seat } from "../bindings";
import { BEST_RATING, LEVEL_RATINGS } from "../bindings/ratings";
import { t } from "../language";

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

/** The strengths that are offered for an AI without a character. */
export const AI_RATINGS = [200, 400, 600, 800, 1000, 1200, 1500, 1800, 2100, 2400, BEST_RATING];

/** For a seat in a room, whose guests’ strength is not known. */
export const USUAL_RATING = 1000;

export const aiWords = (rating: number) =>
  t(rating === BEST_RATING ? "Strongest AI · {rating}" : "AI · {rating}", {
    rating: String(rating),
  });
