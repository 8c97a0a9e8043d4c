import type { Xy } from "../bindings";
import type { Surface } from "./gesture";
import type { Layout } from "./layout";
import { turned } from "./plane";
import type { Shot, Viewport } from "./shot";

/** A finger cannot be sure of a cell whose piece is narrower than this. */
const CRAMPED_PX = { phone: 28, tablet: 20 };
/** A window this wide and high is a tablet's, which has larger pixels and is held more steadily. */
const TABLET_PX = 480;

/** How a board is seen at one moment. */
export interface Sight {
  viewport: Viewport;
  shot: Shot;
  /** The shot that the player chose, which differs while the board has closed in by itself. */
  chosen: Shot;
  moving: boolean;
}

export interface PlacedSurface extends Surface {
  /** A place on the board before it is turned. */
  placeAt(pixel: Xy): Xy;
}

export function surfaceOf(layout: Layout, rotation: number, sight: Sight): PlacedSurface {
  const { viewport, shot, chosen, moving } = sight;
  const placeAt = (pixel: Xy) => turned(viewport.placeAt(shot, pixel), -rotation);
  const device = Math.min(...viewport.size) < TABLET_PX ? "phone" : "tablet";
  return {
    placeAt,
    cellAt: (pixel) => layout.cellAt(placeAt(pixel)),
    pixelOf: (cell) => viewport.pixelOf(shot, turned(layout.centre(cell), rotation)),
    piecePx: viewport.piecePx(shot),
    cramped: viewport.piecePx(chosen) < CRAMPED_PX[device],
    moving,
    zoomed: shot.zoom > 1,
  };
}
