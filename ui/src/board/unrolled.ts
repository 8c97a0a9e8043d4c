// The Donut, drawn as a square whose left and right edges are repeated beyond each other.

import type { GeometryView, TileView, Xy } from "../bindings";
import { bearing, distance, plus } from "./plane";

const SIDE = 8;
const HALF = SIDE / 2;
const CORNERS: Xy[] = [
  [-0.5, 0.5],
  [0.5, 0.5],
  [0.5, -0.5],
  [-0.5, -0.5],
];

export interface Unrolled extends GeometryView {
  /** Redraws strokes that were traced on the ring. */
  redraw(strokes: Xy[][]): Xy[][];
}

export const isRing = ({ borders }: GeometryView) => borders.some(({ kind }) => kind === "join");

function square(tile: TileView, centre: Xy): TileView {
  return { ...tile, centre, outline: CORNERS.map((corner) => plus(centre, corner)) };
}

function unroll(ring: GeometryView): Unrolled {
  const origin: Xy = [0, 0];
  const hole = Math.min(...ring.tiles.map(({ centre }) => distance(centre, origin))) - 0.5;
  // The files run anticlockwise from the join, which is at the top.
  const flat = (place: Xy): Xy => [
    (((360 - bearing(origin, place)) % 360) / 360) * SIDE - HALF,
    HALF + hole - distance(place, origin),
  ];
  const snapped = (place: Xy) => flat(place).map((value) => Math.floor(value) + 0.5) as Xy;
  const tiles = ring.tiles.map((tile) => square(tile, snapped(tile.centre)));
  const beyond = ([x, y]: Xy): Xy => [x - SIDE * Math.sign(x), y];
  const redraw = (stroke: Xy[]) => {
    const strokes: Xy[][] = [[]];
    for (const place of stroke.map(flat)) {
      const before = strokes.at(-1)?.at(-1);
      if (before && Math.abs(before[0] - place[0]) > HALF) {
        strokes.at(-1)?.push(beyond(place));
        strokes.push([beyond(before)]);
      }
      strokes.at(-1)?.push(place);
    }
    return strokes;
  };
  return {
    ...ring,
    tiles,
    echoes: tiles
      .filter(({ centre }) => Math.abs(centre[0]) > HALF - 1)
      .map((tile) => square(tile, beyond(tile.centre))),
    borders: [-HALF, HALF].map((x) => ({ kind: "join", from: [x, -HALF], to: [x, HALF] })),
    redraw: (strokes) => strokes.flatMap(redraw),
  };
}

const known = new WeakMap<GeometryView, Unrolled>();

/** Any other board stays as it is. */
export function unrolled(geometry: GeometryView): GeometryView {
  if (!isRing(geometry)) return geometry;
  const flat = known.get(geometry) ?? unroll(geometry);
  known.set(geometry, flat);
  return flat;
}
