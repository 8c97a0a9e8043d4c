// The Möbius board's ribbon: a thread for each file leaves one end, runs down the side, crosses the
// others at the twist, and enters the other end mirrored.

import type { GeometryView, Xy } from "../bindings";

const THREAD_GAP = 0.06;
/** Half the length over which the threads change sides. */
const TURN = 1.5;
const CLEAR_OF_FRAME = 0.25;

export const isStrip = ({ shape }: GeometryView) => shape === "mobius";

/** The way round the outside, between a place in the top echo rank and one in the bottom. */
export function threadPath(files: number, [topX, topY]: Xy, [bottomX, bottomY]: Xy): string {
  const lane = (x: number) => (files / 2 + 0.5 - x) * THREAD_GAP;
  const [out, back] = [lane(topX), lane(bottomX)];
  const [high, low] = [topY - 0.5 - out, bottomY + 0.5 + back];
  const edge = files / 2 + CLEAR_OF_FRAME;
  const [down, on] = [edge + out, edge + back];
  return [
    `M${topX} ${topY}V${high + out}q0 ${-out} ${out} ${-out}`,
    `H${down - out}q${out} 0 ${out} ${out}`,
    `V${-TURN}C${down} 0 ${on} 0 ${on} ${TURN}`,
    `V${low - back}q0 ${back} ${-back} ${back}`,
    `H${bottomX + back}q${-back} 0 ${-back} ${-back}V${bottomY}`,
  ].join("");
}

/** The outermost corners of the ribbon, given those of the board with its echoes. */
export function ribbonCorners(files: number, halfHeight: number): Xy[] {
  const width = (files + 1) * THREAD_GAP;
  return [-1, 1].flatMap((end): Xy[] => [
    [files / 2 + CLEAR_OF_FRAME + width, end * (halfHeight + width)],
    [-files / 2, end * (halfHeight + width)],
  ]);
}
