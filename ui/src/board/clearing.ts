// Finds room in the board's window for something that must lie over it.

import type { Xy } from "../bindings";
import { least } from "./plane";

/** A place that should stay in sight, and how much it would cost to cover it. */
export interface Claim {
  pixel: Xy;
  radius: number;
  cost: number;
}

const EDGE_PX = 4;
/** How many places are tried along each side. */
const STOPS = 13;

/** The cost of laying something of a size over the window, with its top left corner at a pixel. */
export function costAt([left, top]: Xy, [width, height]: Xy, claims: Claim[]): number {
  let sum = 0;
  for (const { pixel, radius, cost } of claims) {
    const across = Math.abs(pixel[0] - left - width / 2) < width / 2 + radius;
    if (across && Math.abs(pixel[1] - top - height / 2) < height / 2 + radius) sum += cost;
  }
  return sum;
}

function stops(room: number): number[] {
  const span = Math.max(0, room - 2 * EDGE_PX);
  return Array.from({ length: STOPS }, (_, index) => EDGE_PX + (span * index) / (STOPS - 1));
}

/** The top left corner at which it covers least, and of those the nearest to a pixel. */
export function clearing(window: Xy, size: Xy, claims: Claim[], near: Xy): Xy {
  const corners = stops(window[0] - size[0]).flatMap((x) =>
    stops(window[1] - size[1]).map((y): Xy => [x, y]),
  );
  const away = ([x, y]: Xy) =>
    Math.hypot(x + size[0] / 2 - near[0], y + size[1] / 2 - near[1]) / Math.hypot(...window);
  return least(corners, (corner) => costAt(corner, size, claims) + away(corner)) ?? [0, 0];
}

/** The top left corners of something that lies in each of the window's corners. */
export function cornersOf(window: Xy, size: Xy): Xy[] {
  const ends = (axis: 0 | 1) => [window[axis] - size[axis] - EDGE_PX, EDGE_PX];
  return ends(0).flatMap((x) =>
    ends(1)
      .map((y): Xy => [x, y])
      .toReversed(),
  );
}
