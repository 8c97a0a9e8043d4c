import type { RouteView, Xy } from "../bindings";
import type { Layout } from "./layout";
import { bearing, between, distance, linePath, translate } from "./plane";
import type { Shape } from "./shapes";

const HEAD = 0.42;

function Pointing({ strokes, kind }: { strokes: Xy[][]; kind: string }) {
  const last = strokes.at(-1) ?? [];
  const tip = last.at(-1);
  const shaft = tip ? last.filter((place) => distance(place, tip) > HEAD) : [];
  const before = shaft.at(-1);
  if (!tip || !before) return null;
  const neck = between(tip, before, HEAD / distance(tip, before));
  return (
    <g class={kind}>
      <path class="shaft" d={[...strokes.slice(0, -1), [...shaft, neck]].map(linePath).join("")} />
      <path
        d={`M0 0L.3 ${HEAD}H-.3z`}
        transform={`${translate(tip)} rotate(${bearing(before, tip)})`}
      />
    </g>
  );
}

/** Arrows along the routes of moves, such as a hint's. The first is the strongest. */
export function Arrows({ layout, routes }: { layout: Layout; routes: RouteView[] }) {
  return routes.map((route, rank) => (
    <Pointing key={rank} strokes={layout.strokes(route)} kind={rank ? "arrow lesser" : "arrow"} />
  ));
}

export function Shapes({ layout, shapes }: { layout: Layout; shapes: Shape[] }) {
  return shapes.map(({ from, to, colour }) => (
    <g key={from + to} class={`shape ${colour}`} data-shape={`${colour} ${from} ${to}`}>
      {from === to ? (
        <circle transform={translate(layout.centre(from))} r=".46" />
      ) : (
        <Pointing strokes={[[layout.centre(from), layout.centre(to)]]} kind="drawn" />
      )}
    </g>
  ));
}
