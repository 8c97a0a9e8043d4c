import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { LastMove, PieceView } from "../bindings";
import { memo } from "../kit/memo";
import { changesBetween } from "./changes";
import type { Layout } from "./layout";
import { prefersStillness, travel, turnOver } from "./motion";
import { PieceArt } from "./Piece";
import { shortest, translate } from "./plane";

interface PieceProps extends PieceView {
  layout: Layout;
  angle: number;
  state?: "lifted" | "gone";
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

interface Props {
  layout: Layout;
  pieces: PieceView[];
  lastMoves: LastMove[];
  angleOf: (army: number | null) => number;
  /** The cell of the piece in the player's hand. It has no journey left to make. */
  lifted?: string;
}

/** The pieces. Whatever differs from the ones drawn before is animated. */
export function Pieces({ layout, pieces, lastMoves, angleOf, lifted }: Props) {
  const group = useRef<SVGGElement>(null);
  const drawn = useRef({ layout, pieces, lastMoves, lifted });
  const changes = useMemo(() => {
    const before = drawn.current;
    const from = before.layout === layout && !prefersStillness() ? before.pieces : pieces;
    const found = changesBetween(from, pieces, [...lastMoves.toReversed(), ...before.lastMoves]);
    return { ...found, journeys: found.journeys.filter((trip) => trip.from !== before.lifted) };
  }, [layout, pieces]);
  drawn.current = { layout, pieces, lastMoves, lifted };

  useLayoutEffect(() => {
    const animate = (cell: string, run: (element: Element, angle: number) => void) => {
      const element = group.current?.querySelector(`[data-piece^="${cell} "]`);
      const piece = pieces.find((other) => other.cell === cell);
      if (element && piece) run(element, angleOf(piece.army));
    };
    for (const { from, to, strokes } of changes.journeys) {
      const way = strokes
        ? layout.strokes({ strokes })
        : [[layout.centre(from), layout.centre(to)]];
      animate(to, (element, angle) => travel(element, way, angle));
    }
    for (const [order, cell] of changes.turned.entries()) {
      animate(cell, (element, angle) => turnOver(element, layout.centre(cell), angle, order));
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
  const travels = (piece: PieceView) =>
    Number(changes.journeys.some(({ to }) => to === piece.cell));
  // Travellers come last, so that they pass over the others.
  const standing = pieces.toSorted((one, other) => travels(one) - travels(other));
  return (
    <g ref={group}>
      <g>{changes.gone.map((piece) => draw(piece, "gone"))}</g>
      {standing.map((piece) => draw(piece, piece.cell === lifted ? "lifted" : undefined))}
    </g>
  );
}
