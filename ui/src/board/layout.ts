import type { GeometryView, RouteView, TileView, Xy } from "../bindings";
import {
  type Box,
  between,
  boxOf,
  contains,
  distance,
  edgesOf,
  joined,
  linePath,
  plus,
  turned,
} from "./plane";
import { isStrip, ribbonCorners, threadPath } from "./twist";
import type { Unrolled } from "./unrolled";

/** Just over half a unit square's diagonal. */
const SQUARE_REACH = 0.72;

const spansTheMiddle = ({ centre: [x, y], width, height }: Box) =>
  Math.abs(x) < width / 2 && Math.abs(y) < height / 2;

/** What is worked out once from a board's geometry, for drawing it and finding cells on it. */
export class Layout {
  readonly #tiles: Map<string, TileView>;
  readonly #paths: Map<string, string>;
  readonly #boxes = new Map<number, Box>();
  /** The board's outline: one loop, and another round each hole. */
  readonly rim: Xy[][];
  /** The loops round its holes. The middle of a ring is none. */
  readonly holes: Xy[][];
  /** The parts of the outline that lie along each army's home rank. */
  readonly homes: Xy[][][];

  /** How far the frame reaches beyond the cells. It grows with the board, to look alike on all. */
  readonly frame: number;
  /** Every cell is a square. */
  readonly squares: boolean;
  /** The edges that no two tiles share. */
  readonly outer: { edge: [Xy, Xy]; tile: TileView }[];

  constructor(readonly geometry: GeometryView | Unrolled) {
    this.#tiles = new Map(geometry.tiles.map((tile) => [tile.cell, tile]));
    this.#paths = new Map(geometry.tiles.map((tile) => [tile.cell, outlinePath(tile)]));
    const outer = unsharedEdges(geometry.tiles);
    this.outer = outer;
    this.squares = geometry.tiles.every(({ outline, centre }) =>
      outline.every((corner) => distance(corner, centre) < SQUARE_REACH),
    );
    const along = (part: typeof outer) => joined(part.map(({ edge }) => edge));
    this.rim = along(outer);
    const isRing = "shape" in geometry && geometry.shape === "ring";
    const inner = this.rim.toSorted((one, other) => boxOf(other).width - boxOf(one).width).slice(1);
    this.holes = inner.filter((loop) => !(isRing && spansTheMiddle(boxOf(loop))));
    this.homes = geometry.seatAngles.map((_, index) =>
      along(outer.filter(({ tile }) => tile.home === index + 1)),
    );
    this.frame = 0.04 + 0.008 * boxOf(this.rim.flat()).height;
  }

  tile = (cell: string) => this.#tiles.get(cell);
  centre = (cell: string): Xy => this.#tiles.get(cell)?.centre ?? [0, 0];
  path = (cell: string) => this.#paths.get(cell) ?? "";
  seatAngle = (army: number) => this.geometry.seatAngles[army - 1] ?? 0;

  /** Every place where a cell is drawn: itself, and its echo if it has one. */
  places(cell: string): Xy[] {
    const echoes = this.geometry.echoes.filter((echo) => echo.cell === cell);
    return [this.centre(cell), ...echoes.map((echo) => echo.centre)];
  }

  strokes({ strokes }: Pick<RouteView, "strokes">): Xy[][] {
    return "redraw" in this.geometry ? this.geometry.redraw(strokes) : strokes;
  }

  /** On the strip, the threads that lead from each of a route's strokes to the next. */
  threads({ strokes }: RouteView): string {
    const { files } = this.geometry;
    const thread = (stroke: Xy[], before: number) => {
      const [exit, entry] = [strokes[before]?.at(-1), stroke[0]];
      if (!exit || !entry) return "";
      return exit[1] < 0 ? threadPath(files, exit, entry) : threadPath(files, entry, exit);
    };
    return strokes.slice(1).map(thread).join("");
  }

  /** The cell drawn at a place. An echo counts as the cell that it copies. */
  cellAt(place: Xy): string | undefined {
    const holds = (tile: TileView) => contains(tile.outline, place);
    return (this.geometry.tiles.find(holds) ?? this.geometry.echoes.find(holds))?.cell;
  }

  /** The bounds of the whole board once it is turned. */
  box(rotation: number): Box {
    const known = this.#boxes.get(rotation);
    if (known) return known;
    const { geometry, frame } = this;
    const framed = this.rim
      .flat()
      .flatMap((corner) =>
        [-1.1, 1.1].map((side) => plus(turned(corner, rotation), [side * frame, side * frame])),
      );
    const echoes = geometry.echoes.flatMap((echo) => echo.outline);
    const ribbon = isStrip(geometry) ? ribbonCorners(geometry.files, boxOf(echoes).height / 2) : [];
    const box = boxOf([...framed, ...[...echoes, ...ribbon].map((it) => turned(it, rotation))]);
    this.#boxes.set(rotation, box);
    return box;
  }
}

export const outlinePath = (tile: TileView) => `${linePath(tile.outline)}Z`;

function unsharedEdges(tiles: TileView[]) {
  const alone = new Map<string, { edge: [Xy, Xy]; tile: TileView }>();
  for (const tile of tiles) {
    for (const edge of edgesOf(tile.outline)) {
      // The odd offset keeps round coordinates away from the point where rounding flips.
      const key = between(...edge)
        .map((value) => Math.floor(value * 20 + 0.371))
        .join();
      if (!alone.delete(key)) alone.set(key, { edge, tile });
    }
  }
  return [...alone.values()];
}

const layouts = new WeakMap<GeometryView, Layout>();

export function layoutOf(geometry: GeometryView): Layout {
  const layout = layouts.get(geometry) ?? new Layout(geometry);
  layouts.set(geometry, layout);
  return layout;
}
