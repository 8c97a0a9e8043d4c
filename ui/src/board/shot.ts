// The arithmetic of zoom and pan. Places are those of the board as turned on screen, and pixels
// count from the window's top left corner.

import type { Xy } from "../bindings";
import { type Box, between, boxOf, clamp, distance, minus, plus, times } from "./plane";

/** Zoom 1 shows the whole board. The offset is from its middle, in piece widths. */
export interface Shot {
  zoom: number;
  offset: Xy;
}

export const WHOLE: Shot = { zoom: 1, offset: [0, 0] };

const LARGEST_PIECE_PX = 140;
const COMFORTABLE_PIECE_PX = 52;
/** To keep an enemy in sight, pieces may become this small. */
const LEGIBLE_PIECE_PX = 24;

/** A board's bounds in a window of some size. */
export class Viewport {
  /** The width of a piece, in pixels, when the whole board is shown. */
  readonly #fit: number;

  constructor(
    readonly box: Box,
    readonly size: Xy,
  ) {
    this.#fit = Math.min(size[0] / box.width, size[1] / box.height);
  }

  piecePx = ({ zoom }: Shot) => this.#fit * zoom;

  /** The part of the plane that is in the window. */
  seen(shot: Shot): Box {
    const [width, height] = times(this.size, 1 / this.piecePx(shot));
    return { centre: plus(this.box.centre, shot.offset), width, height };
  }

  pixelOf(shot: Shot, place: Xy): Xy {
    const fromMiddle = minus(place, plus(this.box.centre, shot.offset));
    return plus(times(this.size, 0.5), times(fromMiddle, this.piecePx(shot)));
  }

  placeAt(shot: Shot, pixel: Xy): Xy {
    const fromMiddle = times(minus(pixel, times(this.size, 0.5)), 1 / this.piecePx(shot));
    return plus(plus(this.box.centre, shot.offset), fromMiddle);
  }

  /** The nearest shot that shows no more emptiness than it must. */
  bounded({ zoom: wanted, offset }: Shot): Shot {
    const zoom = clamp(wanted, 1, Math.max(2, LARGEST_PIECE_PX / this.#fit));
    const seen = this.seen({ zoom, offset });
    const within = (value: number, spare: number) =>
      spare > 0 ? clamp(value, -spare / 2, spare / 2) : 0;
    const x = within(offset[0], this.box.width - seen.width);
    return { zoom, offset: [x, within(offset[1], this.box.height - seen.height)] };
  }

  /** What is under the pixel stays there. */
  zoomedAt(shot: Shot, pixel: Xy, factor: number): Shot {
    const { zoom } = this.bounded({ ...shot, zoom: shot.zoom * factor });
    const anchor = minus(this.placeAt(shot, pixel), this.box.centre);
    return this.bounded({ zoom, offset: between(anchor, shot.offset, shot.zoom / zoom) });
  }

  panned(shot: Shot, pixels: Xy): Shot {
    const offset = minus(shot.offset, times(pixels, 1 / this.piecePx(shot)));
    return this.bounded({ ...shot, offset });
  }

  /**
   * As close as shows a piece and its targets. The piece stays where it is on screen if it can,
   * and enemies are kept in sight, nearest first, while all stays legible.
   */
  framing(shot: Shot, piece: Xy, targets: Xy[], enemies: Xy[]): Shot {
    const { size } = this;
    const pxFor = (places: Xy[]) => {
      const { width, height } = boxOf(places, 1);
      return Math.min(size[0] / width, size[1] / height, COMFORTABLE_PIECE_PX);
    };
    const places = [piece, ...targets];
    const smallest = Math.min(pxFor(places), LEGIBLE_PIECE_PX);
    for (const enemy of enemies.toSorted((a, b) => distance(a, piece) - distance(b, piece))) {
      if (pxFor([...places, enemy]) >= smallest) places.push(enemy);
    }
    const [box, piecePx] = [boxOf(places, 1), Math.max(this.#fit, pxFor(places))];
    const zoom = piecePx / this.#fit;
    const still = between(minus(piece, this.box.centre), shot.offset, shot.zoom / zoom);
    const middle = minus(box.centre, this.box.centre);
    const along = (axis: 0 | 1, extent: number) => {
      const slack = Math.max(0, size[axis] / piecePx - extent) / 2;
      return clamp(still[axis], middle[axis] - slack, middle[axis] + slack);
    };
    return this.bounded({ zoom, offset: [along(0, box.width), along(1, box.height)] });
  }

  /** Panned as little as brings a place into view. */
  revealing(shot: Shot, place: Xy): Shot {
    const { width, height } = this.seen(shot);
    const [x, y] = minus(place, this.box.centre);
    const near = (now: number, to: number, extent: number) =>
      clamp(now, to - extent / 2 + 1, to + extent / 2 - 1);
    const offset: Xy = [near(shot.offset[0], x, width), near(shot.offset[1], y, height)];
    return this.bounded({ ...shot, offset });
  }
}
