import type { Xy } from "../bindings";
import type { Layout } from "./layout";
import { type Box, boxOf, plus, times, turned } from "./plane";

/** A name plate's size, in units that are about pixels on a tablet. */
export const PLATE = { width: 392, height: 52 };

const TABLET_PX = 690;
const GAP = 4;

/** The middle of a plate, before the board is turned, and the piece widths in one of its units. */
export function footing(layout: Layout, seatAngle: number, margin: number) {
  const whole = layout.box(0);
  const scale = Math.max(whole.width, whole.height) / TABLET_PX;
  const { centre, height } = layout.box(-seatAngle);
  const below = centre[1] + height / 2 + margin + (GAP + PLATE.height / 2) * scale;
  return { middle: turned([0, below], seatAngle), scale };
}

export function boundsWithPlates(
  layout: Layout,
  rotation: number,
  board: Box,
  margin: number,
): Box {
  const plates = layout.geometry.seatAngles.flatMap((angle) => {
    const { middle, scale } = footing(layout, angle, margin);
    const corner = (side: number): Xy => times([side * PLATE.width, PLATE.height], scale / 2);
    return [-1, 1].map((side) => turned(plus(middle, turned(corner(side), angle)), rotation));
  });
  const { centre, width, height } = board;
  return boxOf([
    ...plates,
    ...[-0.5, 0.5].map((side) => plus(centre, times([width, height], side))),
  ]);
}
