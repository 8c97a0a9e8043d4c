import type { TileView } from "../bindings";
import type { Layout } from "./layout";
import { bearing, distance, edgesOf, least, shortest } from "./plane";

const BEARINGS = new Map([
  ["ArrowUp", 0],
  ["ArrowRight", 90],
  ["ArrowDown", 180],
  ["ArrowLeft", 270],
]);

export const isArrow = (key: string) => BEARINGS.has(key);

function touches(one: TileView, other: TileView) {
  const isCorner = (place: TileView["centre"]) =>
    other.outline.some((corner) => distance(corner, place) < 0.02);
  return edgesOf(one.outline).some((edge) => edge.every(isCorner));
}

/** Every way to give each of `count` items a different one of the keys. */
function assignments(count: number, keys: number[]): number[][] {
  if (count === 0) return [[]];
  return keys.flatMap((key) =>
    assignments(
      count - 1,
      keys.filter((other) => other !== key),
    ).map((rest) => [key, ...rest]),
  );
}

/**
 * The cell that an arrow key leads to. Each neighbour gets a key of its own, the one nearest to
 * its direction on screen, so every cell can be reached however skewed the cells are.
 */
export function stepCursor(layout: Layout, cell: string, key: string, rotation: number): string {
  const [tile, wanted] = [layout.tile(cell), BEARINGS.get(key)];
  if (!tile || wanted === undefined) return cell;
  const ways = tile.neighbours.flatMap((name) => {
    const other = layout.tile(name);
    const echo = layout.geometry.echoes.find((copy) => copy.cell === name);
    const drawn = other && !touches(tile, other) ? (echo ?? other) : other;
    return drawn ? [{ name, bearing: bearing(tile.centre, drawn.centre) + rotation }] : [];
  });
  const misfit = (keys: number[]) =>
    ways.reduce((sum, way, index) => sum + shortest(way.bearing - (keys[index] ?? 0)) ** 2, 0);
  const best = least(assignments(ways.length, [...BEARINGS.values()]), misfit) ?? [];
  return ways[best.indexOf(wanted)]?.name ?? cell;
}
