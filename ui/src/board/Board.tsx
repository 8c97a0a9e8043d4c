import "./board.css";
import type { ComponentChildren } from "preact";
import type { CheckView, GeometryView, LastMove, PieceView, RouteView } from "../bindings";
import { Arrows, Shapes } from "./Arrows";
import { Coordinates, labelMargin } from "./Coordinates";
import { Ground } from "./Ground";
import { type Layout, layoutOf } from "./layout";
import { Checks, LastMoves, Signs, Tint } from "./Marks";
import { PieceArt } from "./Piece";
import { Pieces, type SentMove } from "./Pieces";
import { type Box, translate } from "./plane";
import { boundsWithPlates } from "./plates";
import type { Shape } from "./shapes";

/** What a board shows. A `Scene` can be spread into it. */
export interface Picture {
  geometry: GeometryView;
  pieces: PieceView[];
  lastMoves?: LastMove[];
  checks?: CheckView[];
  /** A suggested move. */
  arrow?: RouteView;
  /** Several, the best first. */
  arrows?: RouteView[];
  shapes?: Shape[];
  /** The cells of pieces that can be won. */
  loose?: string[];
  /** Cells that are drawn as missing, and can still be tapped. */
  holes?: string[];
  /** Things that lie on empty cells, such as a lesson's stars. */
  tokens?: { cell: string; art: ComponentChildren }[];
  /** The army whose seat is at the bottom. */
  seat?: number;
  /** Each army's pieces face its own seat, for a device that lies flat. */
  facingSeats?: boolean;
  coordinates?: boolean;
  /** Coordinates stand in every cell, not along the edges. */
  everyCell?: boolean;
  /** Draws an army's name plate, `PLATE` in size, which is then placed to face its seat. */
  plate?: (army: number) => ComponentChildren;
}

export const rotationOf = ({ geometry, seat = 1 }: Pick<Picture, "geometry" | "seat">) =>
  -layoutOf(geometry).seatAngle(seat);

/** How far an army's pieces are turned, relative to the board. */
export const angleIn = (picture: Picture) => (army: number | null) =>
  picture.facingSeats && army ? layoutOf(picture.geometry).seatAngle(army) : -rotationOf(picture);

/** The bounds of all that is drawn, as turned on screen. */
export function boundsOf(picture: Omit<Picture, "pieces">): Box {
  const [layout, rotation] = [layoutOf(picture.geometry), rotationOf(picture)];
  const margin = marginOf(picture);
  const { centre, width, height } = layout.box(rotation);
  const box = { centre, width: width + 2 * margin, height: height + 2 * margin };
  return picture.plate ? boundsWithPlates(layout, rotation, box, margin) : box;
}

/** The room that coordinates take round the board. */
export const marginOf = ({ geometry, coordinates, everyCell }: Omit<Picture, "pieces">) =>
  coordinates && !everyCell ? labelMargin(layoutOf(geometry)) : 0;

function Echoes({ layout, picture }: { layout: Layout; picture: Picture }) {
  const copies = layout.geometry.echoes.flatMap(({ cell, centre }) =>
    picture.pieces.filter((piece) => piece.cell === cell).map((piece) => ({ ...piece, centre })),
  );
  return (
    <g>
      {copies.map(({ cell, centre, role, army }) => (
        <g
          key={cell}
          class={`piece echo army-${army ?? 0}`}
          transform={`${translate(centre)} rotate(${angleIn(picture)(army)})`}
        >
          <PieceArt role={role} army={army} />
        </g>
      ))}
    </g>
  );
}

interface LayerProps {
  picture: Picture;
  children?: ComponentChildren;
}

/** Always the same list, so that nothing is drawn again because of it. */
export const NO_MOVES: never[] = [];

/** Turns what is drawn in it to the picture's seat. */
export function Turned({ picture, children }: LayerProps) {
  return (
    // biome-ignore lint/a11y/noAriaHiddenOnFocusable: an SVG group takes no focus
    <g
      transform={`rotate(${rotationOf(picture)})`}
      class={picture.geometry.seatAngles.length === 2 ? "duel" : undefined}
      aria-hidden="true"
    >
      {children}
    </g>
  );
}

/** The marks between the cells and the pieces. */
export function Under({ picture }: LayerProps) {
  const { geometry, lastMoves = NO_MOVES, checks = [], holes = [] } = picture;
  const layout = layoutOf(geometry);
  return (
    <>
      {holes.map((cell) => (
        <Tint key={cell} layout={layout} cell={cell} kind="hole" />
      ))}
      <LastMoves layout={layout} moves={lastMoves} />
      <Checks layout={layout} checks={checks} />
    </>
  );
}

export function Standing({
  picture,
  ...inHand
}: LayerProps & { lifted?: string; sent?: SentMove }) {
  const { geometry, pieces, lastMoves = NO_MOVES } = picture;
  const layout = layoutOf(geometry);
  return (
    <>
      <Echoes layout={layout} picture={picture} />
      <Pieces {...{ layout, pieces, lastMoves }} {...inHand} angleOf={angleIn(picture)} />
    </>
  );
}

/** What is drawn over the pieces. */
export function Over({ picture }: LayerProps) {
  const { geometry, checks = [], loose = [], arrow, arrows = [], shapes = [] } = picture;
  const [layout, rotation] = [layoutOf(geometry), rotationOf(picture)];
  const owner = picture.pieces.find(({ cell }) => cell === loose[0])?.army ?? null;
  const naming = picture.everyCell ? "cells" : "edges";
  return (
    <>
      {picture.tokens?.flatMap(({ cell, art }) =>
        layout.places(cell).map((place) => (
          <g
            key={`${place}`}
            data-token={cell}
            transform={`${translate(place)} rotate(${-rotation})`}
          >
            {art}
          </g>
        )),
      )}
      {picture.coordinates && <Coordinates {...{ layout, rotation, naming }} />}
      <Signs layout={layout} kind="barred" angle={0} cells={checks.flatMap((it) => it.barred)} />
      <Signs layout={layout} kind="loose" angle={angleIn(picture)(owner)} cells={loose} />
      <Arrows layout={layout} routes={arrow ? [arrow, ...arrows] : arrows} />
      <Shapes layout={layout} shapes={shapes} />
    </>
  );
}

/** A board to look at: a preview or a thumbnail. Without a label it is decoration. */
export function Board({ label, ...picture }: Picture & { label?: string }) {
  const { centre, width, height } = boundsOf(picture);
  const viewBox = [centre[0] - width / 2, centre[1] - height / 2, width, height].join(" ");
  return (
    <svg class="board" viewBox={viewBox} role="img" aria-label={label} aria-hidden={!label}>
      <Turned picture={picture}>
        <Ground layout={layoutOf(picture.geometry)} />
        <Under picture={picture} />
        <Standing picture={picture} />
        <Over picture={picture} />
      </Turned>
    </svg>
  );
}
