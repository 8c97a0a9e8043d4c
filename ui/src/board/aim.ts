import type { Xy } from "../bindings";
import type { Hand } from "./hand";
import type { Layout } from "./layout";
import { between, distance, least } from "./plane";

/** How far beyond a target's edge a tap still means it, in piece widths. */
const NEAR_MISS = 0.25;
const PICKING_PX = 30;

/**
 * The cell that a finger means, on a board whose cells are too small for it. Picking a piece harms
 * nothing, so that aim is generous. A move is made only from the target or just beside it, and
 * never by a tap on another piece.
 */
export function aimedCell(layout: Layout, hand: Hand, place: Xy, piecePx: number) {
  const exact = layout.cellAt(place);
  if (hand.canGoTo(exact) || hand.pieceAt(exact)) return exact;
  const away = (cell: string) => distance(layout.centre(cell), place);
  if (hand.movable(hand.picked.peek())) {
    const grazes = (cell: string) =>
      layout.cellAt(between(place, layout.centre(cell), NEAR_MISS / away(cell))) === cell;
    return (
      least(
        hand
          .targets()
          .map(({ to }) => to)
          .filter(grazes),
        away,
      ) ?? exact
    );
  }
  const movers = hand.rules.pieces.map(({ cell }) => cell).filter((cell) => hand.movable(cell));
  return least(movers, away, Math.max(0.5 + NEAR_MISS, PICKING_PX / piecePx)) ?? exact;
}
