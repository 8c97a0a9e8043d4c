import { signal } from "@preact/signals";
import type { Xy } from "../bindings";
import { prefersStillness } from "./motion";
import { type Box, between, boxOf, clamp, distance, minus, plus, times } from "./plane";

/** Zoom 1 shows the whole board. The offset is from its middle, in piece widths. */
interface Shot {
  zoom: number;
  offset: Xy;
}

const WHOLE: Shot = { zoom: 1, offset: [0, 0] };
const LARGEST_PIECE_PX = 140;
const COMFORTABLE_PIECE_PX = 52;
const GLIDE_MS = 200;
/** To keep an enemy in sight, pieces may become this small. */
const LEGIBLE_PIECE_PX = 24;

/** Zoom and pan. Its places are those of the board as turned on screen. */
export class Camera {
  readonly shot = signal(WHOLE);
  /** The window's size in pixels. */
  readonly size = signal<Xy>([1, 1]);
  /** Until when the picture is, or was last, moving by itself. */
  restlessUntil = -Infinity;
  #box: Box = { centre: [0, 0], width: 1, height: 1 };
  #window: Element | null = null;
  #glide = 0;
  /** What to go back to after `frame`, unless the player has taken over since. */
  #before: Shot | undefined;

  aimAt(box: Box) {
    this.#box = box;
  }

  readonly #watcher = new ResizeObserver(([entry]) => {
    if (entry) this.size.value = [entry.contentRect.width || 1, entry.contentRect.height || 1];
  });

  attach = (element: Element | null) => {
    this.#window = element;
    this.#watcher.disconnect();
    if (element) this.#watcher.observe(element);
  };

  /** Where places lie in the window, in pixels. A component that asks follows the camera. */
  projection() {
    const [{ zoom, offset }, size] = [this.shot.value, this.size.value];
    const scale = zoom * Math.min(size[0] / this.#box.width, size[1] / this.#box.height);
    const middle = plus(this.#box.centre, offset);
    const pixelOf = (place: Xy) => plus(times(size, 0.5), times(minus(place, middle), scale));
    const seen: Box = { centre: middle, width: size[0] / scale, height: size[1] / scale };
    return { size, scale, pixelOf, seen };
  }

  viewBox(): string {
    const { zoom, offset } = this.shot.value;
    const size = times([this.#box.width, this.#box.height], 1 / zoom);
    return [...minus(plus(this.#box.centre, offset), times(size, 0.5)), ...size].join(" ");
  }

  #screen() {
    const rect = this.#window?.getBoundingClientRect() ?? new DOMRect(0, 0, 1, 1);
    const size: Xy = [rect.width, rect.height];
    const fit = Math.min(rect.width / this.#box.width, rect.height / this.#box.height);
    return { size, fit, middle: plus([rect.left, rect.top], times(size, 0.5)) };
  }

  /** The width of a piece on screen, in pixels. */
  piecePx = () => this.#screen().fit * this.shot.peek().zoom;

  placeAt(pixel: Xy): Xy {
    const { middle, fit } = this.#screen();
    const { zoom, offset } = this.shot.peek();
    return plus(plus(this.#box.centre, offset), times(minus(pixel, middle), 1 / (fit * zoom)));
  }

  #bounded({ zoom: wanted, offset }: Shot): Shot {
    const { size, fit } = this.#screen();
    const zoom = clamp(wanted, 1, Math.max(2, LARGEST_PIECE_PX / fit));
    const within = (value: number, whole: number, pixels: number) => {
      const slack = Math.max(0, (whole - pixels / (fit * zoom)) / 2);
      return clamp(value, -slack, slack);
    };
    const { width, height } = this.#box;
    return {
      zoom,
      offset: [within(offset[0], width, size[0]), within(offset[1], height, size[1])],
    };
  }

  #take(shot: Shot) {
    cancelAnimationFrame(this.#glide);
    this.#before = undefined;
    this.shot.value = this.#bounded(shot);
  }

  #glideTo(wanted: Shot) {
    cancelAnimationFrame(this.#glide);
    const [from, to, began] = [this.shot.peek(), this.#bounded(wanted), performance.now()];
    if (from.zoom === to.zoom && distance(from.offset, to.offset) === 0) return;
    this.restlessUntil = began + (prefersStillness() ? 0 : GLIDE_MS);
    const step = () => {
      const time = prefersStillness() ? 1 : Math.min(1, (performance.now() - began) / GLIDE_MS);
      const share = 1 - (1 - time) ** 3;
      const zoom = from.zoom + (to.zoom - from.zoom) * share;
      this.shot.value = time < 1 ? { zoom, offset: between(from.offset, to.offset, share) } : to;
      if (time < 1) this.#glide = requestAnimationFrame(step);
    };
    step();
  }

  /** Zooms so that what is under the pixel stays there. */
  zoomAt(pixel: Xy, factor: number) {
    const shot = this.shot.peek();
    const { zoom } = this.#bounded({ ...shot, zoom: shot.zoom * factor });
    const anchor = minus(this.placeAt(pixel), this.#box.centre);
    this.#take({ zoom, offset: between(anchor, shot.offset, shot.zoom / zoom) });
  }

  zoomBy(factor: number) {
    const shot = this.shot.peek();
    this.#before = undefined;
    this.#glideTo({ ...shot, zoom: shot.zoom * factor });
  }

  pan(pixels: Xy) {
    const { zoom, offset } = this.shot.peek();
    this.#take({ zoom, offset: minus(offset, times(pixels, 1 / this.piecePx())) });
  }

  reset() {
    this.#take(WHOLE);
  }

  /**
   * Zooms as close as shows a piece and its targets, until `release`. The piece stays where it is
   * on screen if it can, and enemies are kept in sight, nearest first, while all stays legible.
   */
  frame(piece: Xy, targets: Xy[], enemies: Xy[]) {
    const { size, fit } = this.#screen();
    const pxFor = (places: Xy[]) => {
      const { width, height } = boxOf(places, 1);
      return Math.min(size[0] / width, size[1] / height, COMFORTABLE_PIECE_PX);
    };
    const places = [piece, ...targets];
    const smallest = Math.min(pxFor(places), LEGIBLE_PIECE_PX);
    for (const enemy of enemies.toSorted((a, b) => distance(a, piece) - distance(b, piece))) {
      if (pxFor([...places, enemy]) >= smallest) places.push(enemy);
    }
    const [box, piecePx, shot] = [boxOf(places, 1), Math.max(fit, pxFor(places)), this.shot.peek()];
    const zoom = piecePx / fit;
    const still = between(minus(piece, this.#box.centre), shot.offset, shot.zoom / zoom);
    const middle = minus(box.centre, this.#box.centre);
    const along = (axis: 0 | 1, extent: number) => {
      const slack = Math.max(0, size[axis] / piecePx - extent) / 2;
      return clamp(still[axis], middle[axis] - slack, middle[axis] + slack);
    };
    this.#before ??= shot;
    this.#glideTo({ zoom, offset: [along(0, box.width), along(1, box.height)] });
  }

  get framing() {
    return this.#before !== undefined;
  }

  release() {
    if (this.#before) this.#glideTo(this.#before);
    this.#before = undefined;
  }

  /** Pans, if it must, to bring a place into view. */
  reveal(place: Xy) {
    const { zoom, offset } = this.shot.peek();
    const reach = times(this.#screen().size, 0.5 / this.piecePx());
    const [x, y] = minus(place, this.#box.centre);
    const near = (now: number, to: number, half: number) =>
      clamp(now, to - half + 1, to + half - 1);
    if (zoom > 1) {
      this.#glideTo({ zoom, offset: [near(offset[0], x, reach[0]), near(offset[1], y, reach[1])] });
    }
  }
}
