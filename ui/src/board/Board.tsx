import "./board.css";
import type { ComponentChildren } from "preact";
import type { CheckView, GeometryView, LastMove, PieceView, RouteView } from "../bindings";
import { Coordinates, Ground } from "./Ground";
import { type Layout, layoutOf } from "./layout";
import { Arrow, Checks, LastMoves } from "./Marks";
import { PieceArt } from "./Piece";
import { Pieces } from "./Pieces";
import { type Box, translate } from "./plane";
import { boundsWithPlates, platePlacement } from "./plates";

/** What a board shows. A `Scene` can be spread into it. */
export interface Picture {
  geometry: GeometryView;
  pieces: PieceView[];
  lastMoves?: LastMove[];
  checks?: CheckView[];
  /** A suggested move. */
  arrow?: RouteView;
  /** The army whose seat is at the bottom. */
  seat?: number;
  /** Each army's pieces face its own seat, for a device that lies flat. */
  facingSeats?: boolean;
  coordinates?: boolean;
  /** Draws an army's name plate, `PLATE` in size, which is then placed to face its seat. */
  plate?: (army: number) => ComponentChildren;
}

export const rotationOf = ({ geometry, seat = 1 }: Pick<Picture, "geometry" | "seat">) =>
  -layoutOf(geometry).seatAngle(seat);

/** How far an army's pieces are turned, relative to the board. */
export const angleIn = (picture: Picture) => (army: number | null) =>
  picture.facingSeats && army ? layoutOf(picture.geometry).seatAngle(army) : -rotationOf(picture);

/** The bounds of all that is drawn, as turned on screen. */
export function boundsOf(picture: Pick<Picture, "geometry" | "seat" | "plate">): Box {
  const [layout, rotation] = [layoutOf(picture.geometry), rotationOf(picture)];
  return picture.plate ? boundsWithPlates(layout, rotation) : layout.box(rotation);
}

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

interface LayersProps {
  picture: Picture;
  lifted?: string;
  /** Drawn between the cells and the pieces. */
  under?: ComponentChildren;
  children?: ComponentChildren;
}

const NO_MOVES: LastMove[] = [];

/** The picture's layers, bottom first, for an `svg` of class `board`. */
export function Layers({ picture, lifted, under, children }: LayersProps) {
  const {
    geometry,
    pieces,
    lastMoves = NO_MOVES,
    checks = [],
    arrow,
    coordinates,
    plate,
  } = picture;
  const layout = layoutOf(geometry);
  const rotation = rotationOf(picture);
  return (
    // biome-ignore lint/a11y/noAriaHiddenOnFocusable: an SVG group takes no focus
    <g
      transform={`rotate(${rotation})`}
      class={geometry.seatAngles.length === 2 ? "duel" : undefined}
      aria-hidden="true"
    >
      <Ground layout={layout} />
      <LastMoves layout={layout} moves={lastMoves} />
      <Checks layout={layout} checks={checks} />
      {under}
      <Echoes layout={layout} picture={picture} />
      <Pieces {...{ layout, pieces, lastMoves, lifted }} angleOf={angleIn(picture)} />
      {coordinates && <Coordinates layout={layout} rotation={rotation} />}
      {plate &&
        geometry.seatAngles.map((angle, index) => (
          <g key={angle} transform={platePlacement(layout, angle)}>
            {plate(index + 1)}
          </g>
        ))}
      {arrow && <Arrow route={arrow} />}
      {children}
    </g>
  );
}

/** A board to look at: a preview or a thumbnail. Without a label it is decoration. */
export function Board({ label, ...picture }: Picture & { label?: string }) {
  const { centre, width, height } = boundsOf(picture);
  const viewBox = [centre[0] - width / 2, centre[1] - height / 2, width, height].join(" ");
  return (
    <svg class="board" viewBox={viewBox} role="img" aria-label={label} aria-hidden={!label}>
      <Layers picture={picture} />
    </svg>
  );
}
