import type { Xy } from "../bindings";
import type { Layout } from "./layout";
import { type Box, boxOf, plus, times, turned } from "./plane";

/** A name plate's size, in units that are about pixels on a tablet. */
export const PLATE = { width: 270, height: 48 };

const TABLET_PX = 740;
const GAP = 5;

/** Where a plate begins when its seat is at the bottom, and the piece widths in one of its units. */
function footing(layout: Layout, seatAngle: number): { corner: Xy; scale: number } {
  const whole = layout.box(0);
  const scale = Math.max(whole.width, whole.height) / TABLET_PX;
  const { centre, height } = layout.box(-seatAngle);
  return { corner: [(-PLATE.width / 2) * scale, centre[1] + height / 2 + GAP * scale], scale };
}

export function platePlacement(layout: Layout, seatAngle: number): string {
  const { corner, scale } = footing(layout, seatAngle);
  return `rotate(${seatAngle}) translate(${corner}) scale(${scale})`;
}

export function boundsWithPlates(layout: Layout, rotation: number): Box {
  const plates = layout.geometry.seatAngles.flatMap((angle) => {
    const { corner, scale } = footing(layout, angle);
    const outer = (x: number) => plus(corner, times([x, PLATE.height + GAP], scale));
    return [0, PLATE.width].map((x) => turned(outer(x), angle + rotation));
  });
  const { centre, width, height } = layout.box(rotation);
  return boxOf([
    ...plates,
    ...[-0.5, 0.5].map((side) => plus(centre, times([width, height], side))),
  ]);
}
