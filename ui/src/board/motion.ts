import type { Xy } from "../bindings";
import { clamp, distance } from "./plane";

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

const placed = ([x, y]: Xy, angle: number, scale = 1) =>
  `translate(${x}px, ${y}px) rotate(${angle}deg) scale(${scale})`;

/** Moves a piece along strokes at an even speed, jumping from each stroke to the next. */
export function travel(piece: Element, strokes: Xy[][], angle: number) {
  let length = 0;
  const stops = strokes.flatMap((stroke) =>
    stroke.map((place, index) => {
      length += distance(place, stroke[index - 1] ?? place);
      return { place, along: length };
    }),
  );
  if (length === 0) return undefined;
  const frames = stops.map(({ place, along }) => ({
    offset: along / length,
    transform: placed(place, angle),
  }));
  const duration = clamp(150 + 28 * length, 180, 520);
  return piece.animate(frames, { duration, easing: "cubic-bezier(0.3, 0.1, 0.2, 1)" });
}

/** Swells a piece that has changed sides. With a rising `order`, a wave passes over the army. */
export function turnOver(piece: Element, place: Xy, angle: number, order: number) {
  const frames = [0, 1.5, 1].map((scale) => ({ transform: placed(place, angle, scale) }));
  const timing = { duration: 520, delay: 250 + 40 * order, easing: "ease-out" };
  piece.animate(frames, { ...timing, fill: "backwards" });
}

export const SWING_MS = 380;

/** Swings the picture round from where it was before the board turned. */
export function swing(picture: Element, degrees: number) {
  const frames = [-degrees, 0].map((angle) => ({ transform: `rotate(${angle}deg)` }));
  picture.animate(frames, { duration: SWING_MS, easing: "ease-in-out" });
}
