import type { Xy } from "../bindings";
import type { Hand } from "./hand";
import type { Layout } from "./layout";
import { distance, least } from "./plane";

export const FINGER_PX = 44;
/** In piece widths from a target's centre: no further than the near side of the next cell. */
const NEAR_MISS = 0.75;

/**
 * The cell that a finger means, on a board whose cells are too small for it. Picking a piece harms
 * nothing, so that aim is generous. A move is made only from the target or just beside it, and
 * never by a tap on another piece.
 */
export function aimedCell(layout: Layout, hand: Hand, place: Xy, piecePx: number) {
  const exact = layout.cellAt(place);
  if (hand.canGoTo(exact) || hand.pieceAt(exact)) return exact;
  const nearest = (cells: string[], within: number) =>
    least(cells, (cell) => distance(layout.centre(cell), place), within) ?? exact;
  const picked = hand.picked.peek();
  if (picked && hand.movable(picked)) {
    return nearest([picked, ...hand.targets().map(({ to }) => to)], NEAR_MISS);
  }
  const movers = hand.rules.pieces.map(({ cell }) => cell).filter((cell) => hand.movable(cell));
  return nearest(movers, Math.max(NEAR_MISS, (0.7 * FINGER_PX) / piecePx));
}
