import type { BorderView, TileView, Xy } from "../bindings";
import { memo } from "../kit/memo";
import { type Layout, outlinePath } from "./layout";
import { between, distance, linePath, translate } from "./plane";

const merged = (tiles: TileView[]) => tiles.map(outlinePath).join("");

const lines = (all: Xy[][]) => all.map(linePath).join("");

/** A twist is drawn as two strands that wind round each other. */
function borderPath({ kind, from, to }: BorderView) {
  if (kind !== "twist") return linePath([from, to]);
  const turns = Math.round(distance(from, to));
  const strand = (side: number) => {
    const [x, y] = between(from, to, 0.5 / turns);
    const ends = Array.from({ length: turns }, (_, turn) => between(from, to, (turn + 1) / turns));
    return `M${from}Q${x} ${y + 0.16 * side} ${ends.join("T")}`;
  };
  return strand(1) + strand(-1);
}

/** All that never changes: the frame, edged in each army's colour, the cells and the borders. */
export const Ground = memo(({ layout }: { layout: Layout }) => {
  const { tiles, echoes, borders } = layout.geometry;
  const light = (all: TileView[]) => merged(all.filter((tile) => !tile.dark));
  return (
    <g>
      <path class="frame" stroke-width={layout.frame * 2} d={lines(layout.rim)} />
      {layout.homes.map((home, index) => (
        <path
          key={index}
          class={`home army-${index + 1}`}
          stroke-width={layout.frame * 1.2}
          d={lines(home)}
        />
      ))}
      {echoes.length > 0 && (
        <g class="echo-cells">
          <path class="dark-cells" d={merged(echoes)} />
          <path class="light-cells" d={light(echoes)} />
        </g>
      )}
      <path class="dark-cells" d={lines(layout.rim)} />
      <path class="light-cells" d={light(tiles)} />
      {borders.map((border) => (
        <path key={`${border.to}`} class={`border ${border.kind}`} d={borderPath(border)} />
      ))}
    </g>
  );
});

/** Each cell's name: in its corner on a board of squares, and elsewhere below its piece. */
export const Coordinates = memo(({ layout, rotation }: { layout: Layout; rotation: number }) => {
  const { tiles, echoes } = layout.geometry;
  const squares = tiles.every(({ outline, centre }) =>
    outline.every((corner) => distance(corner, centre) < 0.72),
  );
  const offset: Xy = squares ? [-0.47, 0.46] : [0, 0.43];
  // Drawn large and scaled down, since browsers round tiny font sizes.
  const scale = Math.min(0.02, 0.006 + 0.0006 * layout.box(0).height);
  const upright = `rotate(${-rotation}) ${translate(offset)} scale(${scale})`;
  return (
    <g class="coordinates" text-anchor={squares ? "start" : "middle"}>
      {[...tiles, ...echoes].map(({ cell, centre }) => (
        <text key={`${centre}`} transform={`${translate(centre)} ${upright}`}>
          {cell}
        </text>
      ))}
    </g>
  );
});
