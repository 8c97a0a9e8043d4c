import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { LastMove, PieceView, RouteView, Xy } from "../bindings";
import { memo } from "../kit/memo";
import { changesBetween } from "./changes";
import type { Layout } from "./layout";
import { prefersStillness, travel, turnOver } from "./motion";
import { PieceArt } from "./Piece";
import { shortest, translate } from "./plane";

interface PieceProps extends PieceView {
  layout: Layout;
  angle: number;
  state?: "lifted" | "sent" | "gone";
}

/** A pawn needs no arrow on a board where it always walks straight away from its seat. */
function showsHeading({ geometry, squares, seatAngle }: Layout, army: number, heading: number) {
  if ("redraw" in geometry) return false;
  const loops = geometry.borders.some((border) => border.kind !== "seam");
  const cross = squares && geometry.seatAngles.length > 2;
  return loops || cross || Math.abs(shortest(heading - seatAngle(army))) > 50;
}

const Piece = memo(({ layout, angle, state, cell, role, army, heading }: PieceProps) => (
  <g
    class={`piece army-${army ?? 0} ${state ?? ""}`}
    data-piece={state === "gone" ? undefined : `${cell} ${role} ${army ?? "frozen"}`}
    transform={`${translate(layout.centre(cell))} rotate(${angle})`}
  >
    <PieceArt role={role} army={army} />
    {army !== null && heading !== null && showsHeading(layout, army, heading) && (
      <path
        class="heading"
        d="M0-.17L.12 0H.045V.14H-.045V0H-.12z"
        transform={`translate(.33 -.24) rotate(${heading - angle})`}
      />
    )}
  </g>
));

/** A move that has been played, and is on its way to being saved. */
export interface SentMove {
  from: string;
  to: string;
  route?: RouteView;
  /** The player carried the piece, so it has no journey left to make. */
  dropped: boolean;
  /** The pieces as they stood when it was played. */
  among: PieceView[];
}

interface Props {
  layout: Layout;
  pieces: PieceView[];
  lastMoves: LastMove[];
  angleOf: (army: number | null) => number;
  /** The cell of the piece in the player's hand. */
  lifted?: string;
  sent?: SentMove;
}

/** The pieces. Whatever differs from the ones drawn before is animated. */
export function Pieces({ layout, pieces, lastMoves, angleOf, lifted, sent }: Props) {
  const group = useRef<SVGGElement>(null);
  const drawn = useRef({ layout, pieces, lastMoves });
  const changes = useMemo(() => {
    const before = drawn.current;
    const from = before.layout === layout && !prefersStillness() ? before.pieces : pieces;
    return changesBetween(from, pieces, [...lastMoves.toReversed(), ...before.lastMoves]);
  }, [layout, pieces]);
  drawn.current = { layout, pieces, lastMoves };

  const find = (cell: string) => {
    const element = group.current?.querySelector(`[data-piece^="${cell} "]`);
    const piece = pieces.find((other) => other.cell === cell);
    return element && piece && { element, angle: angleOf(piece.army) };
  };
  const setOff = (cell: string, from: string, to: string, strokes?: Xy[][]) => {
    const found = find(cell);
    const way = strokes ? layout.strokes({ strokes }) : [[from, to].map(layout.centre)];
    return found ? travel(found.element, way, found.angle) : undefined;
  };

  // The piece sets off at once and waits at its target. If the move is refused, it goes back.
  const awaited = sent?.among === pieces ? sent : undefined;
  const headStart = useRef<{ move: SentMove; since: number }>(undefined);
  useLayoutEffect(() => {
    if (!awaited) return undefined;
    const { from, to, route, dropped } = awaited;
    const journey = setOff(from, from, to, route?.strokes);
    journey?.effect?.updateTiming({ fill: "forwards" });
    if (dropped || prefersStillness()) journey?.finish();
    headStart.current = { move: awaited, since: performance.now() };
    return () => {
      const isRefused = drawn.current.pieces === pieces;
      if (isRefused) headStart.current = undefined;
      if (isRefused && !prefersStillness()) journey?.reverse();
      else journey?.cancel();
    };
  }, [awaited]);

  useLayoutEffect(() => {
    const begun = headStart.current;
    headStart.current = undefined;
    for (const { from, to, strokes } of changes.journeys) {
      const journey = setOff(to, from, to, strokes);
      if (journey && begun?.move.from === from && begun.move.to === to) {
        if (begun.move.dropped) journey.finish();
        else journey.currentTime = performance.now() - begun.since;
      }
    }
    for (const [order, cell] of changes.turned.entries()) {
      const found = find(cell);
      if (found) turnOver(found.element, layout.centre(cell), found.angle, order);
    }
  }, [changes]);

  const draw = (piece: PieceView, state?: PieceProps["state"]) => (
    <Piece
      key={`${piece.cell}${piece.role}${piece.army}${state === "gone"}`}
      {...piece}
      layout={layout}
      angle={angleOf(piece.army)}
      state={state}
    />
  );
  const stateOf = ({ cell }: PieceView) =>
    cell === awaited?.from ? "sent" : cell === lifted ? "lifted" : undefined;
  const travels = ({ cell }: PieceView) =>
    Number(cell === awaited?.from || changes.journeys.some(({ to }) => to === cell));
  // Travellers come last, so that they pass over the others.
  const drawAll = () => (
    <g ref={group}>
      <g>{changes.gone.map((piece) => draw(piece, "gone"))}</g>
      {pieces
        .toSorted((one, other) => travels(one) - travels(other))
        .map((piece) => draw(piece, stateOf(piece)))}
    </g>
  );
  // Most of a table's news moves no piece.
  const angles = layout.geometry.seatAngles.map((_, index) => angleOf(index + 1)).join();
  return useMemo(drawAll, [changes, lifted, awaited, angles, angleOf(null)]);
}
