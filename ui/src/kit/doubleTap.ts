// The second tap of a double tap was aimed at what the first one hit. If another control has come
// under the finger meanwhile, or the same one now says something else, that tap does nothing.

const DOUBLE_TAP_MS = 450;
const SAME_SPOT_PX = 24;
const CONTROLS = "button, a, label, select, input, textarea, dialog, [role=application]";

interface Tap {
  time: number;
  x: number;
  y: number;
  control: Element | null;
  words: string | null | undefined;
}

function tapOf({ timeStamp, clientX, clientY, target }: MouseEvent): Tap {
  const control = target instanceof Element ? target.closest(CONTROLS) : null;
  const words = control?.matches("button")
    ? (control.getAttribute("aria-label") ?? control.textContent)
    : "";
  return { time: timeStamp, x: clientX, y: clientY, control, words };
}

const isAstray = (first: Tap, second: Tap) =>
  second.time - first.time < DOUBLE_TAP_MS &&
  Math.hypot(second.x - first.x, second.y - first.y) < SAME_SPOT_PX &&
  (second.control !== first.control || second.words !== first.words);

export function guardAgainstDoubleTaps() {
  let first: Tap | undefined;
  let [astray, byMouse] = [false, false];
  const swallow = (event: Event) => {
    event.preventDefault();
    event.stopPropagation();
  };
  const onPress = (event: PointerEvent) => {
    const tap = tapOf(event);
    astray = first !== undefined && isAstray(first, tap);
    byMouse = event.pointerType === "mouse";
    // A mouse's press does not say yet whether it is a double click.
    if (astray && !byMouse) swallow(event);
    else first = tap;
  };
  const onClick = (event: MouseEvent) => {
    if (astray && event.detail > (byMouse ? 1 : 0)) swallow(event);
  };
  addEventListener("pointerdown", onPress, true);
  addEventListener("click", onClick, true);
  return () => {
    removeEventListener("pointerdown", onPress, true);
    removeEventListener("click", onClick, true);
  };
}
