import type { Xy } from "../bindings";
import { aimedCell } from "./aim";
import type { Camera } from "./camera";
import type { Hand } from "./hand";
import type { Layout } from "./layout";
import { between, distance, minus, turned } from "./plane";
import { colourBy } from "./shapes";

/** How far a press may wander, in pixels, before it begins to drag. */
const TAP_SLOP = { mouse: 4, finger: 9 };
const FINGER_PX = 44;
/** A finger that ends this near to where it began has only slipped. */
const SLIP_PX = FINGER_PX / 2;
const SWIPE_PX = 60;
/** Below this piece width, picking a piece by finger zooms in on its targets. */
const CRAMPED_PX = 28;
/** For this long after the picture has moved by itself, a tap on the same spot is a repeat. */
const REPEAT_MS = 600;
const [LEFT_BUTTON, RIGHT_BUTTON] = [0, 2];

export interface Stage {
  layout: Layout;
  rotation: number;
  zoomable: boolean;
  /** Goes back or forward through the moves. */
  onStep?: (by: number) => void;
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
  #lastPress: Pick<Press, "start" | "cell"> | undefined;

  constructor(
    readonly hand: Hand,
    readonly camera: Camera,
    public stage: Stage,
  ) {}

  #placeAt = (pixel: Xy) => turned(this.camera.placeAt(pixel), -this.stage.rotation);

  #aim(pixel: Xy, finger: boolean): string | undefined {
    const { camera, hand, stage } = this;
    const [place, piecePx] = [this.#placeAt(pixel), camera.piecePx()];
    const cramped = finger && (piecePx < FINGER_PX || camera.framing);
    return cramped ? aimedCell(stage.layout, hand, place, piecePx) : stage.layout.cellAt(place);
  }

  /** The finger was on its way before this cell came under it. */
  #isUnaimed({ start, cell }: Press, time: number): boolean {
    const [last, rested] = [this.#lastPress, time - this.camera.restlessUntil];
    const repeats = last && distance(last.start, start) < SLIP_PX && last.cell !== cell;
    return rested < 0 || (rested < REPEAT_MS && repeats === true);
  }

  down = (event: PointerEvent & { currentTarget: Element }) => {
    const start = pixelOf(event);
    if (event.isPrimary) this.#down.clear();
    this.#down.set(event.pointerId, start);
    event.currentTarget.setPointerCapture(event.pointerId);
    if (this.#down.size > 1) return this.#letGo();
    const finger = event.pointerType !== "mouse";
    const cell = this.#aim(start, finger);
    if (event.button === RIGHT_BUTTON) return this.hand.beginShape(cell, colourBy(event));
    if (event.button !== LEFT_BUTTON) return;
    if (this.hand.rules.pen) return this.hand.beginShape(cell, this.hand.rules.pen);
    const press: Press = { start, cell, finger, moved: false };
    if (finger && this.#isUnaimed(press, event.timeStamp)) return;
    this.#lastPress = press;
    // A finger may be starting a pan or a pinch, so only a mouse moves as it presses.
    if (!finger && this.hand.canGoTo(cell)) {
      return event.timeStamp < this.camera.restlessUntil ? undefined : this.hand.tap(cell);
    }
    this.#press = press;
    if (this.hand.canGoTo(cell) || !this.hand.movable(cell)) return;
    press.grip = cell === this.hand.picked.peek() ? "again" : "new";
    if (press.grip === "new") this.hand.pick(cell);
  };

  move = (event: PointerEvent) => {
    const [before, pixel, press] = [this.#down.get(event.pointerId), pixelOf(event), this.#press];
    if (!before) {
      if (event.pointerType === "mouse") this.hand.hover(() => this.#aim(pixel, false));
      return;
    }
    this.#down.set(event.pointerId, pixel);
    const other = [...this.#down].find(([id]) => id !== event.pointerId)?.[1];
    if (other) return this.#pinch(before, pixel, other);
    if (this.hand.drawing.peek()) return this.hand.stretchShape(this.#aim(pixel, false));
    if (!press) return;
    press.moved ||= distance(pixel, press.start) > TAP_SLOP[press.finger ? "finger" : "mouse"];
    if (!press.moved) return;
    if (press.grip) this.hand.held.value = this.#placeAt(pixel);
    else if (this.stage.zoomable) this.camera.pan(minus(pixel, before));
  };

  up = (event: PointerEvent) => {
    const [press, pixel] = [this.#press, pixelOf(event)];
    this.#down.delete(event.pointerId);
    this.#press = undefined;
    this.hand.endShape();
    if (!press) return;
    const slipped = distance(pixel, press.start) < SLIP_PX;
    if (press.moved && press.grip && !(press.finger && slipped)) return this.#drop(press, event);
    if (press.moved && !press.grip) {
      if (this.camera.shot.peek().zoom > 1) return;
      if (!slipped) return this.#swipe(minus(pixel, press.start));
    }
    this.hand.held.value = undefined;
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
    this.hand.drawing.value = undefined;
  }

  #pinch(before: Xy, now: Xy, other: Xy) {
    if (!this.stage.zoomable) return;
    this.camera.zoomAt(
      between(before, other),
      distance(now, other) / (distance(before, other) || 1),
    );
    this.camera.pan(minus(between(now, other), between(before, other)));
  }

  /** As with a book, a swipe to the right turns back. */
  #swipe([across, down]: Xy) {
    if (Math.abs(across) > Math.max(SWIPE_PX, 2 * Math.abs(down))) {
      this.stage.onStep?.(-Math.sign(across));
    }
  }

  #drop({ finger }: Press, event: PointerEvent) {
    const cell = this.#aim(pixelOf(event), finger);
    const steady = event.timeStamp >= this.camera.restlessUntil;
    if (!cell && this.hand.rules.editing) return this.hand.shiftTo(undefined);
    if (!cell || !steady || !this.hand.canGoTo(cell)) return this.#letGo();
    this.hand.held.value = this.stage.layout.centre(cell);
    this.hand.moveTo(cell);
  }

  async #zoomToTargets() {
    const { camera, hand, stage } = this;
    const from = hand.rules.editing ? undefined : hand.picked.peek();
    if (!from || !stage.zoomable || (camera.piecePx() >= CRAMPED_PX && !camera.framing)) return;
    await hand.reached;
    // The picture must not move under a finger that has come down meanwhile.
    if (hand.picked.peek() !== from || this.#down.size > 0) return;
    const place = (cell: string) => turned(stage.layout.centre(cell), stage.rotation);
    const targets = hand.targets().map(({ to }) => place(to));
    camera.frame(place(from), targets, hand.aimers().map(place));
  }
}
