import { signal } from "@preact/signals";
import type { Xy } from "../bindings";
import { prefersStillness } from "./motion";
import { type Box, between, distance, minus, plus, times } from "./plane";
import { type Shot, Viewport, WHOLE } from "./shot";
import type { Sight } from "./surface";

const GLIDE_MS = 200;

/** Holds a board's zoom and pan, and glides from one shot to the next. */
export class Camera {
  readonly shot = signal(WHOLE);
  /** The window's size in pixels. */
  readonly size = signal<Xy>([1, 1]);
  /** Until when the picture is moving by itself. */
  movesUntil = -Infinity;
  #box: Box = { centre: [0, 0], width: 1, height: 1 };
  #glide = 0;
  /** The player's own shot, which `release` goes back to. */
  #chosen = WHOLE;
  #closedIn = false;

  aimAt(box: Box) {
    this.#box = box;
  }

  readonly #watcher = new ResizeObserver(([entry]) => {
    if (entry) this.size.value = [entry.contentRect.width || 1, entry.contentRect.height || 1];
  });

  attach = (element: Element | null) => {
    this.#watcher.disconnect();
    if (element) this.#watcher.observe(element);
  };

  get #viewport() {
    return new Viewport(this.#box, this.size.value);
  }

  /** A component that asks follows the camera. */
  sight(time = performance.now()): Sight {
    const [viewport, shot] = [this.#viewport, this.shot.value];
    return { viewport, shot, chosen: this.#chosen, moving: time < this.movesUntil };
  }

  viewBox(): string {
    const { zoom, offset } = this.shot.value;
    const size = times([this.#box.width, this.#box.height], 1 / zoom);
    return [...minus(plus(this.#box.centre, offset), times(size, 0.5)), ...size].join(" ");
  }

  #choose(shot: Shot): Shot {
    [this.#chosen, this.#closedIn] = [shot, false];
    return shot;
  }

  #jumpTo(shot: Shot) {
    cancelAnimationFrame(this.#glide);
    this.shot.value = shot;
  }

  #glideTo(to: Shot) {
    const [from, began] = [this.shot.peek(), performance.now()];
    const isThere = from.zoom === to.zoom && distance(from.offset, to.offset) === 0;
    if (isThere || prefersStillness()) return this.#jumpTo(to);
    this.movesUntil = began + GLIDE_MS;
    const step = () => {
      const time = (performance.now() - began) / GLIDE_MS;
      if (time >= 1) return this.#jumpTo(to);
      const share = 1 - (1 - time) ** 3;
      const zoom = from.zoom + (to.zoom - from.zoom) * share;
      this.#jumpTo({ zoom, offset: between(from.offset, to.offset, share) });
      this.#glide = requestAnimationFrame(step);
    };
    step();
  }

  /** Zooms so that what is under the pixel stays there. */
  zoomAt(pixel: Xy, factor: number) {
    this.#jumpTo(this.#choose(this.#viewport.zoomedAt(this.shot.peek(), pixel, factor)));
  }

  zoomBy(factor: number) {
    const shot = this.shot.peek();
    this.#glideTo(this.#choose(this.#viewport.bounded({ ...shot, zoom: shot.zoom * factor })));
  }

  pan(pixels: Xy) {
    const shot = this.shot.peek();
    if (shot.zoom > 1) this.#jumpTo(this.#choose(this.#viewport.panned(shot, pixels)));
  }

  reset() {
    this.#jumpTo(this.#choose(WHOLE));
  }

  /** Zooms to a piece and its targets, until `release` or until the player takes over. */
  closeIn(piece: Xy, targets: Xy[], enemies: Xy[]) {
    this.#closedIn = true;
    this.#glideTo(this.#viewport.framing(this.shot.peek(), piece, targets, enemies));
  }

  release() {
    if (this.#closedIn) this.#glideTo(this.#choose(this.#chosen));
  }

  /** Pans, if it must, to bring a place into view. */
  reveal(place: Xy) {
    const shot = this.shot.peek();
    if (shot.zoom > 1) this.#glideTo(this.#choose(this.#viewport.revealing(shot, place)));
  }
}
