import type { TileView, Xy } from "../bindings";
import { memo } from "../kit/memo";
import { type Layout, outlinePath } from "./layout";
import { distance, edgesOf, linePath, plus } from "./plane";
import { isStrip, threadPath } from "./twist";

const merged = (tiles: TileView[]) => tiles.map(outlinePath).join("");

const lines = (all: Xy[][]) => all.map(linePath).join("");

/** How many times longer than wide a cell is from which it takes each paler shade. */
const SLIVERS = [2.2, 3.2];

/** Long thin cells in full contrast dazzle where they meet at the centre, so they are paler. */
function paleness({ outline }: TileView): number {
  if (outline.length > 4) return 0;
  const edges = edgesOf(outline);
  const area = edges.reduce((sum, [[ax, ay], [bx, by]]) => sum + (ax * by - bx * ay) / 2, 0);
  const longest = Math.max(...outline.flatMap((one) => outline.map((it) => distance(one, it))));
  return SLIVERS.filter((limit) => longest ** 2 / Math.abs(area) / 2 > limit).length;
}

/** Each file of the strip has a colour, which its thread carries from one end to the other. */
function Ribbon({ echoes }: { echoes: TileView[] }) {
  const top = echoes.filter(({ centre }) => centre[1] < 0);
  return top.map(({ cell, centre }, file) => {
    const [x, y] = centre;
    const tips = lines(
      [-1, 1].map((end) => [
        plus([end * x, end * y], [-0.3, -0.47 * end]),
        plus([end * x, end * y], [0.3, -0.47 * end]),
      ]),
    );
    return (
      <g key={cell} class="thread" stroke={`hsl(${(file * 360) / top.length} 55% 48%)`}>
        <path d={threadPath(top.length, centre, [-x, -y])} />
        <path class="tip" d={tips} />
      </g>
    );
  });
}

/** All that never changes: the frame, edged in each army's colour, the cells and the borders. */
export const Ground = memo(({ layout }: { layout: Layout }) => {
  const { tiles, echoes, borders } = layout.geometry;
  const shade = (all: TileView[], dark: boolean) => all.filter((tile) => tile.dark === dark);
  return (
    <g>
      {layout.holes.length > 0 && <path class="gap" d={lines(layout.holes)} />}
      <path class="frame" stroke-width={layout.frame * 2} d={lines(layout.rim)} />
      {layout.homes.map((home, index) => (
        <path
          key={index}
          class={`home army-${index + 1}`}
          stroke-width={layout.frame * 1.2}
          d={lines(home)}
        />
      ))}
      {isStrip(layout.geometry) && <Ribbon echoes={echoes} />}
      {echoes.length > 0 && (
        <g class="echo-cells">
          <path class="light-cells" d={merged(echoes)} />
          <path class="dark-cells" d={merged(shade(echoes, true))} />
        </g>
      )}
      <path class="light-cells" d={lines(layout.rim)} />
      {[0, 1, 2].map((pale) => (
        <path
          key={pale}
          class={`dark-cells pale-${pale}`}
          d={merged(shade(tiles, true).filter((tile) => paleness(tile) === pale))}
        />
      ))}
      {borders.map(({ kind, from, to }) => (
        <path key={`${to}`} class={`border ${kind}`} d={linePath([from, to])} />
      ))}
    </g>
  );
});
