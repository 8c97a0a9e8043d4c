// What the player needs to see of the board, and how badly.

import { type Picture, rotationOf } from "./Board";
import type { Camera } from "./camera";
import type { Claim } from "./clearing";
import type { Hand } from "./hand";
import { layoutOf } from "./layout";
import { surfaceOf } from "./surface";

/** Each outweighs any number of those after it that one small thing could cover. */
export const COSTS = { move: 1e8, concern: 1e5, piece: 100, cell: 1 };
/** A button this far from a finger's spot is not hit by a repeat of its tap. */
const FINGER_CLEARANCE_PX = 28;

export interface Scenery {
  camera: Camera;
  hand: Hand;
  picture: Picture;
}

export const surfaceIn = ({ camera, picture }: Scenery) =>
  surfaceOf(layoutOf(picture.geometry), rotationOf(picture), camera.sight());

export function claimsOf(scenery: Scenery): Claim[] {
  const { hand, picture } = scenery;
  const { pixelOf, piecePx } = surfaceIn(scenery);
  const claim = (cost: number, cells: (string | undefined)[], radius = 0.45 * piecePx) =>
    cells.flatMap((cell) => (cell ? [{ pixel: pixelOf(cell), radius, cost }] : []));
  const checks = picture.checks?.flatMap(({ king, attackers }) => [king, ...attackers]) ?? [];
  const targets = hand.targets().map(({ to }) => to);
  const touched = Math.max(FINGER_CLEARANCE_PX, piecePx / 2);
  return [
    ...claim(COSTS.move, [hand.picked.value, hand.shown()?.to], touched),
    ...hand.spots.map((pixel) => ({ pixel, radius: FINGER_CLEARANCE_PX, cost: COSTS.move })),
    ...claim(COSTS.concern, [...targets, ...hand.aimers(), ...checks]),
    ...claim(
      COSTS.piece,
      picture.pieces.map(({ cell }) => cell),
    ),
    ...claim(
      COSTS.cell,
      picture.geometry.tiles.map(({ cell }) => cell),
    ),
  ];
}
