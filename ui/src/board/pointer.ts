import type { Xy } from "../bindings";
import type { Camera } from "./camera";
import type { Hand } from "./hand";
import type { Layout } from "./layout";
import { between, distance, least, minus, turned } from "./plane";

/** How far a press may wander, in pixels, and still be a tap. */
const TAP_SLOP = { mouse: 4, finger: 9 };
const FINGER_PX = 44;
/** Below this piece width, picking a piece by finger zooms in on its targets. */
const CRAMPED_PX = 28;

export interface Stage {
  layout: Layout;
  rotation: number;
  zoomable: boolean;
}

interface Press {
  start: Xy;
  cell: string | undefined;
  finger: boolean;
  /** It took hold of a piece, which may have been picked already. */
  grip?: "new" | "again";
  moved: boolean;
}

const pixelOf = (event: MouseEvent): Xy => [event.clientX, event.clientY];

/** Turns presses, drags, pinches and the wheel into moves of the hand and the camera. */
export class Pointer {
  readonly #down = new Map<number, Xy>();
  #press: Press | undefined;

  constructor(
    readonly hand: Hand,
    readonly camera: Camera,
    public stage: Stage,
  ) {}

  #placeAt = (pixel: Xy) => turned(this.camera.placeAt(pixel), -this.stage.rotation);

  /** The cell meant. Where cells are smaller than a finger, a near miss counts. */
  #aim(pixel: Xy, finger: boolean): string | undefined {
    const { hand, stage } = this;
    const place = this.#placeAt(pixel);
    const exact = stage.layout.cellAt(place);
    const piecePx = this.camera.piecePx();
    const cramped = piecePx < FINGER_PX || this.camera.framing;
    if (!finger || !cramped || hand.canGoTo(exact) || hand.movable(exact)) return exact;
    const nearest = (cells: string[]) =>
      least(
        cells,
        (cell) => distance(stage.layout.centre(cell), place) * piecePx,
        Math.max(FINGER_PX * 0.7, piecePx * 0.85),
      );
    if (hand.movable(hand.picked.peek()))
      return nearest(hand.targets().map(({ to }) => to)) ?? exact;
    if (hand.pieceAt(exact)) return exact;
    return nearest(hand.rules.legal.map(({ from }) => from)) ?? exact;
  }

  down = (event: PointerEvent & { currentTarget: Element }) => {
    if (event.button !== 0) return this.hand.clear();
    const start = pixelOf(event);
    if (event.isPrimary) this.#down.clear();
    this.#down.set(event.pointerId, start);
    event.currentTarget.setPointerCapture(event.pointerId);
    if (this.#down.size > 1) return this.#letGo();
    const finger = event.pointerType !== "mouse";
    const cell = this.#aim(start, finger);
    // A finger may be starting a pan or a pinch, so only a mouse moves as it presses.
    if (!finger && this.hand.canGoTo(cell)) return this.hand.tap(cell);
    this.#press = { start, cell, finger, moved: false };
    if (this.hand.canGoTo(cell) || !this.hand.movable(cell)) return;
    this.#press.grip = cell === this.hand.picked.peek() ? "again" : "new";
    if (this.#press.grip === "new") this.hand.pick(cell);
  };

  move = (event: PointerEvent) => {
    const [before, pixel, press] = [this.#down.get(event.pointerId), pixelOf(event), this.#press];
    if (!before) return;
    this.#down.set(event.pointerId, pixel);
    const other = [...this.#down].find(([id]) => id !== event.pointerId)?.[1];
    if (other) return this.#pinch(before, pixel, other);
    if (!press) return;
    press.moved ||= distance(pixel, press.start) > TAP_SLOP[press.finger ? "finger" : "mouse"];
    if (!press.moved) return;
    if (press.grip) this.hand.held.value = this.#placeAt(pixel);
    else if (this.stage.zoomable) this.camera.pan(minus(pixel, before));
  };

  up = (event: PointerEvent) => {
    const press = this.#press;
    this.#down.delete(event.pointerId);
    this.#press = undefined;
    if (!press) return;
    if (press.moved && press.grip) return this.#drop(pixelOf(event), press.finger);
    // A click that slips is still a click, unless it has panned the board.
    if (press.moved && this.camera.shot.peek().zoom > 1) return;
    if (press.grip !== "new") this.hand.tap(press.cell);
    if (press.finger && press.grip) this.#zoomToTargets();
  };

  cancel = (event: PointerEvent) => {
    this.#down.delete(event.pointerId);
    this.#letGo();
  };

  wheel = (event: WheelEvent) => {
    if (!this.stage.zoomable) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    this.camera.zoomAt(pixelOf(event), Math.exp(-pixels / (event.ctrlKey ? 100 : 400)));
  };

  #letGo() {
    this.#press = undefined;
    this.hand.held.value = undefined;
  }

  #pinch(before: Xy, now: Xy, other: Xy) {
    if (!this.stage.zoomable) return;
    this.camera.zoomAt(
      between(before, other),
      distance(now, other) / (distance(before, other) || 1),
    );
    this.camera.pan(minus(between(now, other), between(before, other)));
  }

  #drop(pixel: Xy, finger: boolean) {
    const cell = this.#aim(pixel, finger);
    if (!cell || !this.hand.canGoTo(cell)) return this.#letGo();
    this.hand.held.value = this.stage.layout.centre(cell);
    this.hand.moveTo(cell);
  }

  #zoomToTargets() {
    const { camera, hand, stage } = this;
    const from = hand.picked.peek();
    if (!from || !stage.zoomable || (camera.piecePx() >= CRAMPED_PX && !camera.framing)) return;
    const cells = [from, ...hand.targets().map(({ to }) => to)];
    camera.frame(cells.map((cell) => turned(stage.layout.centre(cell), stage.rotation)));
  }
}
