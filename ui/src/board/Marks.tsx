import type { CheckView, LastMove, RouteView, Xy } from "../bindings";
import type { Layout } from "./layout";
import { bearing, between, distance, linePath, translate } from "./plane";

/** A cell that a piece can go to. */
export interface Target {
  to: string;
  captures: boolean;
  route?: RouteView;
}

/** Every place where a cell is drawn: itself, and its echo if it has one. */
function placesOf(layout: Layout, cell: string): Xy[] {
  const echoes = layout.geometry.echoes.filter((echo) => echo.cell === cell);
  return [layout.centre(cell), ...echoes.map((echo) => echo.centre)];
}

const routePath = (route: RouteView) => route.strokes.map(linePath).join("");

export function Tint({ layout, cell, kind }: { layout: Layout; cell: string; kind: string }) {
  return <path class={kind} d={layout.path(cell)} data-mark={`${kind} ${cell}`} />;
}

export function LastMoves({ layout, moves }: { layout: Layout; moves: LastMove[] }) {
  return (
    <g>
      {moves.map((move) => (
        <g key={move.ply} class={`last-move army-${move.army}`}>
          <Tint layout={layout} cell={move.from} kind="left" />
          <Tint layout={layout} cell={move.to} kind="entered" />
          {move.route.crosses && <path class="trail" d={routePath(move.route)} />}
        </g>
      ))}
    </g>
  );
}

/** A glow under a king in check, with a ring as well when it is about to be lost. */
export function Checks({ layout, checks }: { layout: Layout; checks: CheckView[] }) {
  return (
    <g>
      {checks.map(({ king, attackers, capturable, mated }) => (
        <g key={king}>
          <Tint layout={layout} cell={king} kind="check" />
          <g transform={translate(layout.centre(king))}>
            <circle class="glow" r=".46" />
            {(capturable || mated) && <circle class={mated ? "doom" : "doom open"} r=".6" />}
          </g>
          {attackers.map((cell) => (
            <g key={cell}>
              <Tint layout={layout} cell={cell} kind="checking" />
              <circle class="attacker" transform={translate(layout.centre(cell))} r=".455" />
            </g>
          ))}
        </g>
      ))}
    </g>
  );
}

interface TargetsProps {
  layout: Layout;
  targets: Target[];
  /** They are only where a piece could go, not moves to play. */
  idle?: boolean;
}

/** Dots for moves and rings for captures, with the routes that cross a border. */
export function Targets({ layout, targets, idle }: TargetsProps) {
  // One path, so that routes which share their beginning do not darken it.
  const routes = targets.map(({ route }) => (route?.crosses ? routePath(route) : "")).join("");
  return (
    <g class={idle ? "targets idle" : "targets"}>
      {routes && <path class="route" d={routes} />}
      {targets.flatMap(({ to, captures }) =>
        placesOf(layout, to).map((place, copy) => (
          <circle
            key={`${place}`}
            class={captures ? "ring" : "dot"}
            data-target={copy ? undefined : to}
            transform={translate(place)}
            r={captures ? 0.46 : 0.17}
          />
        )),
      )}
    </g>
  );
}

const ARROW_HEAD = 0.42;

/** An arrow along a route, for a hint or a better move. */
export function Arrow({ route }: { route: RouteView }) {
  const last = route.strokes.at(-1) ?? [];
  const tip = last.at(-1);
  const shaft = tip ? last.filter((place) => distance(place, tip) > ARROW_HEAD) : [];
  const before = shaft.at(-1);
  if (!tip || !before) return null;
  const neck = between(tip, before, ARROW_HEAD / distance(tip, before));
  const strokes = [...route.strokes.slice(0, -1), [...shaft, neck]];
  return (
    <g class="arrow">
      <path class="shaft" d={strokes.map(linePath).join("")} />
      <path
        d={`M0 0L.3 ${ARROW_HEAD}H-.3z`}
        transform={`${translate(tip)} rotate(${bearing(before, tip)})`}
      />
    </g>
  );
}
