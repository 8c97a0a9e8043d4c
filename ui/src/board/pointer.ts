import type { Xy } from "../bindings";
import type { Camera } from "./camera";
import type { Input } from "./gesture";
import type { Hand } from "./hand";
import type { Layout } from "./layout";
import { turned } from "./plane";
import { colourBy } from "./shapes";
import { surfaceOf } from "./surface";

const [LEFT_BUTTON, RIGHT_BUTTON] = [0, 2];
const WHEEL_LINE_PX = 30;
/** How far the wheel turns to zoom by a factor of e. A pinch on a touchpad comes as a wheel too. */
const ZOOM_PX = { wheel: 400, touchpad: 100 };

export interface Stage {
  layout: Layout;
  rotation: number;
  zoomable: boolean;
  /** Goes back or forward through the moves. */
  onStep?: (by: number) => void;
}

type OnBoard<E> = E & { currentTarget: Element };

function pixelOf({ clientX, clientY, currentTarget }: OnBoard<MouseEvent>): Xy {
  const { left, top } = currentTarget.getBoundingClientRect();
  return [clientX - left, clientY - top];
}

/** Hands the browser's events to the hand or the pen, and moves the camera as the gestures ask. */
export class Pointer {
  constructor(
    readonly hand: Hand,
    readonly camera: Camera,
    public stage: Stage,
  ) {}

  #surface = (time?: number) =>
    surfaceOf(this.stage.layout, this.stage.rotation, this.camera.sight(time));

  #feed(input: Input, time?: number) {
    const { camera, stage } = this;
    const effect = this.hand.take(input, this.#surface(time));
    // As with a book, a swipe to the right turns back.
    if (effect?.type === "swipe") stage.onStep?.(effect.towards === "right" ? -1 : 1);
    if (!stage.zoomable) return;
    if (effect?.type === "close in") this.#closeIn();
    if (effect?.type === "pinch") camera.zoomAt(effect.about, effect.factor);
    if (effect?.type === "pinch" || effect?.type === "pan") camera.pan(effect.by);
  }

  down = (event: OnBoard<PointerEvent>) => {
    const { hand } = this;
    const [id, pixel] = [event.pointerId, pixelOf(event)];
    // A browser can fail to tell that a pointer has gone.
    if (event.isPrimary && hand.gesture.down.length > 0) this.cancel();
    event.currentTarget.setPointerCapture(id);
    const colour = event.button === RIGHT_BUTTON ? colourBy(event) : hand.rules.pen;
    const by = event.pointerType === "mouse" ? "mouse" : "finger";
    const idle = colour !== undefined || event.button !== LEFT_BUTTON;
    this.#feed({ type: "down", id, pixel, by, idle }, event.timeStamp);
    if (hand.gesture.down.length > 1) return hand.pen.abandon();
    if (!colour) return;
    const cell = this.#surface().cellAt(pixel);
    // A right click first lets go of what is in hand.
    if (hand.picked.peek() || !hand.rules.onDraw || !cell) hand.dismiss();
    else hand.pen.begin(cell, colour);
  };

  move = (event: OnBoard<PointerEvent>) => {
    const { hand } = this;
    const cell = () => this.#surface().cellAt(pixelOf(event));
    if (hand.gesture.down.length === 0) return hand.hover(cell);
    if (hand.pen.drawing.peek()) hand.pen.stretch(cell());
    this.#feed({ type: "move", id: event.pointerId, pixel: pixelOf(event) }, event.timeStamp);
  };

  up = (event: OnBoard<PointerEvent>) => {
    this.hand.pen.end();
    this.#feed({ type: "up", id: event.pointerId, pixel: pixelOf(event) }, event.timeStamp);
  };

  cancel = () => {
    this.hand.pen.abandon();
    this.#feed({ type: "cancel" });
  };

  /** Enter, with the keyboard's cursor on a cell. */
  enter(cell: string) {
    const { pen, rules } = this.hand;
    if (rules.pen) pen.press(cell, rules.pen);
    else this.#feed({ type: "enter", cell });
  }

  wheel = (event: OnBoard<WheelEvent>) => {
    if (!this.stage.zoomable) return;
    event.preventDefault();
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE_PX;
    const turn = (event.deltaY * unit) / ZOOM_PX[event.ctrlKey ? "touchpad" : "wheel"];
    this.camera.zoomAt(pixelOf(event), Math.exp(-turn));
  };

  async #closeIn() {
    const { camera, hand, stage } = this;
    const from = hand.picked.peek();
    if (!from || hand.rules.editing) return;
    await hand.reached;
    // The picture must not move under a finger that has come down meanwhile.
    if (hand.picked.peek() !== from || hand.gesture.down.length > 0) return;
    const place = (cell: string) => turned(stage.layout.centre(cell), stage.rotation);
    const targets = hand.targets().map(({ to }) => place(to));
    camera.closeIn(place(from), targets, hand.aimers().map(place));
  }
}
