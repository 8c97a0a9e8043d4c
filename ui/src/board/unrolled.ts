// A ring for two, drawn as a rectangle whose left and right edges are repeated beyond each other.

import type { GeometryView, TileView, Xy } from "../bindings";
import { bearing, distance, plus } from "./plane";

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

/** More armies would share an edge, with no side to sit at. */
export const canUnroll = ({ shape, seatAngles }: GeometryView) =>
  shape === "ring" && seatAngles.length === 2;

function square(tile: TileView, centre: Xy): TileView {
  return { ...tile, centre, outline: CORNERS.map((corner) => plus(centre, corner)) };
}

function unroll(ring: GeometryView): Unrolled {
  const origin: Xy = [0, 0];
  const [right, bottom] = [ring.files / 2, ring.ranks / 2];
  const hole = distance(ring.borders[0]?.from ?? origin, origin);
  // The files run anticlockwise from the join, which is at the top.
  const flat = (place: Xy): Xy => [
    (((360 - bearing(origin, place)) % 360) / 360) * ring.files - right,
    bottom + hole - distance(place, origin),
  ];
  const middle = (value: number, half: number) => Math.floor(value + half) + 0.5 - half;
  const snapped = ([x, y]: Xy): Xy => [middle(x, right), middle(y, bottom)];
  const tiles = ring.tiles.map((tile) => square(tile, snapped(flat(tile.centre))));
  const beyond = ([x, y]: Xy): Xy => [x - ring.files * Math.sign(x), y];
  const redraw = (stroke: Xy[]) => {
    const strokes: Xy[][] = [[]];
    for (const place of stroke.map(flat)) {
      const before = strokes.at(-1)?.at(-1);
      if (before && Math.abs(before[0] - place[0]) > right) {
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
      .filter(({ centre }) => Math.abs(centre[0]) > right - 1)
      .map((tile) => square(tile, beyond(tile.centre))),
    borders: [-right, right].map((x) => ({ kind: "join", from: [x, -bottom], to: [x, bottom] })),
    redraw: (strokes) => strokes.flatMap(redraw),
  };
}

const known = new WeakMap<GeometryView, Unrolled>();

/** Any other board stays as it is. */
export function unrolled(geometry: GeometryView): GeometryView {
  if (!canUnroll(geometry)) return geometry;
  const flat = known.get(geometry) ?? unroll(geometry);
  known.set(geometry, flat);
  return flat;
}
