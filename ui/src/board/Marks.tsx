import type { CheckView, LastMove, RouteView } from "../bindings";
import { memo } from "../kit/memo";
import type { Layout } from "./layout";
import { linePath, translate } from "./plane";

/** A cell that a piece can go to. */
export interface Target {
  to: string;
  captures: boolean;
  route?: RouteView;
  /** The enemy pieces that aim at it. */
  attackers?: string[];
  /** The piece would be lost there. */
  losing?: boolean;
  /** Where the king ends, if it castles. */
  castlesTo?: string | null;
}

const routePath = (layout: Layout, route: RouteView) =>
  layout.strokes(route).map(linePath).join("") + layout.threads(route);

export function Tint({ layout, cell, kind }: { layout: Layout; cell: string; kind: string }) {
  return <path class={kind} d={layout.path(cell)} data-mark={`${kind} ${cell}`} />;
}

/** Red means check, so an army's colour is in the line of its move and never fills a cell. */
export const LastMoves = memo(({ layout, moves }: { layout: Layout; moves: LastMove[] }) => {
  const duel = layout.geometry.seatAngles.length === 2;
  return (
    <g>
      {moves.map((move) => (
        <g key={move.ply} class={`last-move army-${move.army}`}>
          <Tint layout={layout} cell={move.from} kind="left" />
          <Tint layout={layout} cell={move.to} kind="entered" />
          {(!duel || move.route.crosses) && (
            <>
              <path class="trail-edge" d={routePath(layout, move.route)} />
              <path class="trail" d={routePath(layout, move.route)} />
              <circle class="origin" transform={translate(layout.centre(move.from))} r=".13" />
            </>
          )}
        </g>
      ))}
    </g>
  );
});

/** A glow under a king in check, with a ring as well when it is about to be lost. */
export function Checks({ layout, checks }: { layout: Layout; checks: CheckView[] }) {
  return (
    <g>
      {checks.map(({ king, attackers, capturable, mated, barred }) => (
        <g key={king}>
          <Tint layout={layout} cell={king} kind="check" />
          <g transform={translate(layout.centre(king))}>
            <circle class="glow" r=".46" />
            {(capturable || mated) && <circle class={mated ? "doom" : "doom open"} r=".6" />}
          </g>
          {barred.map((cell) => (
            <Tint key={cell} layout={layout} cell={cell} kind="checking" />
          ))}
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
  const routes = targets
    .map(({ route }) => (route?.crosses ? routePath(layout, route) : ""))
    .join("");
  return (
    <g class={idle ? "targets idle" : "targets"}>
      {routes && <path class="route" d={routes} />}
      {targets.flatMap(({ to, captures, losing }) =>
        layout.places(to).map((place, copy) => (
          <g key={`${place}`} class={losing ? "losing" : undefined} transform={translate(place)}>
            <circle
              class={captures ? "ring" : "dot"}
              data-target={copy ? undefined : to}
              r={captures ? 0.46 : 0.17}
            />
          </g>
        )),
      )}
    </g>
  );
}

const EXCLAMATION = "M0-.11V.01M0 .11v.001";
const SIGNS = {
  barred: "M-.2-.2L.2.2M.2-.2L-.2.2",
  loose: EXCLAMATION,
  losing: EXCLAMATION,
  castles: "M-.11-.05H.11l-.06-.06M.11.05H-.11l.06.06",
};

interface SignsProps {
  layout: Layout;
  cells: string[];
  kind: keyof typeof SIGNS;
  /** Keeps them upright on a turned board. */
  angle: number;
}

/** Drawn over the pieces: a cross on a cell that a mated king cannot use, a warning, or
 * arrows on a rook that can castle. */
export function Signs({ layout, cells, kind, angle }: SignsProps) {
  const offset = kind === "loose" || kind === "castles" ? "translate(.29 -.29)" : "";
  return cells.map((cell) => (
    <g
      key={cell}
      class={`sign ${kind}`}
      data-mark={`${kind} ${cell}`}
      transform={`${translate(layout.centre(cell))} rotate(${angle}) ${offset}`}
    >
      {kind !== "barred" && <circle r=".2" />}
      <path d={SIGNS[kind]} />
    </g>
  ));
}

/** Rings round the pieces that attack a cell. */
export function Attackers({ layout, cells }: { layout: Layout; cells: string[] }) {
  return cells.map((cell) => (
    <circle
      key={cell}
      class="aiming"
      data-mark={`aiming ${cell}`}
      transform={translate(layout.centre(cell))}
      r=".47"
    />
  ));
}
