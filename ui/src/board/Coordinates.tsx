import type { TileView, Xy } from "../bindings";
import { memo } from "../kit/memo";
import type { Layout } from "./layout";
import { between, distance, least, minus, plus, times, translate, turned } from "./plane";

/** Along the board's edges, or in every cell. */
export type Naming = "edges" | "cells";

interface Label {
  text: string;
  place: Xy;
}

/** The room that labels take beyond the frame of a board whose cells are not squares. */
export const labelMargin = (layout: Layout) => (layout.squares ? 0 : layout.frame * 2.6);

/** An edge names what its tile shares with the next one inwards: the file, or else the number. */
function nameAt(layout: Layout, tile: TileView, middle: Xy): string {
  const alignment = (cell: string) => {
    const [way, step] = [minus(tile.centre, middle), minus(layout.centre(cell), tile.centre)];
    return -(way[0] * step[0] + way[1] * step[1]) / Math.hypot(...step);
  };
  const file = tile.cell.slice(0, 1);
  return least(tile.neighbours, alignment)?.startsWith(file) ? file : tile.cell.slice(1);
}

/** On squares they stand in the corners of the bottom and left cells, as on a printed diagram. */
function inCorners(layout: Layout, rotation: number): Label[] {
  return layout.outer.flatMap(({ edge, tile }) => {
    const [x, y] = turned(minus(between(...edge), tile.centre), rotation);
    if (x > -0.4 && y < 0.4) return [];
    const corner: Xy = x < -0.4 ? [-0.38, -0.35] : [0.39, 0.37];
    const text = Math.abs(minus(...edge)[0]) > 0.5 ? tile.cell.slice(0, 1) : tile.cell.slice(1);
    return [{ text, place: plus(tile.centre, turned(corner, -rotation)) }];
  });
}

function beyondFrame(layout: Layout): Label[] {
  const reach = layout.frame + labelMargin(layout) / 2;
  const labels = layout.outer.map(({ edge, tile }) => {
    const middle = between(...edge);
    const across = times(turned(minus(...edge), 90), reach / distance(...edge));
    const sides = [plus(middle, across), minus(middle, across)];
    const place = least(sides, (side) => -distance(side, tile.centre)) ?? middle;
    return { text: nameAt(layout, tile, middle), place };
  });
  // In an inward corner they would overlap, and their neighbours tell what is missing.
  const crowds = (one: Label, other: Label) =>
    one !== other && distance(one.place, other.place) < labelMargin(layout) * 0.9;
  return labels.filter((label) => !labels.some((other) => crowds(label, other)));
}

/** A ring has no edge along its ranks, so they are named beside the join. */
function roundRing(layout: Layout): Label[] {
  const { tiles } = layout.geometry;
  const radius = (tile: TileView) => Math.hypot(...tile.centre);
  const outermost = Math.max(...tiles.map(radius));
  const outside = (outermost + 0.5 + layout.frame + labelMargin(layout) / 2) / outermost;
  return tiles.flatMap((tile): Label[] => {
    const [file, number] = [tile.cell.slice(0, 1), tile.cell.slice(1)];
    const files =
      radius(tile) > outermost - 0.5 ? [{ text: file, place: times(tile.centre, outside) }] : [];
    return file === "a" ? [...files, { text: number, place: [-0.35, -radius(tile)] }] : files;
  });
}

function inCells({ geometry: { tiles, echoes }, squares }: Layout, rotation: number): Label[] {
  const offset = turned(squares ? [-0.28, 0.37] : [0, 0.33], -rotation);
  return [...tiles, ...echoes].map(({ cell, centre }) => ({
    text: cell,
    place: plus(centre, offset),
  }));
}

function labelsOf(layout: Layout, rotation: number, naming: Naming): Label[] {
  if (naming === "cells") return inCells(layout, rotation);
  if (layout.squares) return inCorners(layout, rotation);
  return layout.geometry.shape === "ring" ? roundRing(layout) : beyondFrame(layout);
}

interface Props {
  layout: Layout;
  rotation: number;
  naming: Naming;
}

export const Coordinates = memo(({ layout, rotation, naming }: Props) => {
  // Drawn large and scaled down, since browsers round tiny font sizes.
  const { height } = layout.box(0);
  const outside = naming === "edges" && !layout.squares;
  const scale = outside ? labelMargin(layout) / 18 : Math.min(0.02, 0.008 + 0.0007 * height);
  return (
    <g class="coordinates">
      {labelsOf(layout, rotation, naming).map(({ text, place }) => (
        <text
          key={`${place}`}
          y="5"
          transform={`${translate(place)} rotate(${-rotation}) scale(${scale})`}
        >
          {text}
        </text>
      ))}
    </g>
  );
});
