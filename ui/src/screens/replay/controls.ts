// Keys, swipes and sounds.

import { useEffect, useRef } from "preact/hooks";
import { backend } from "../../backend";
import type { ReplayFrame } from "../../bindings";
import type { Camera } from "../../board";
import { preferences } from "../../preferences";
import type { Playhead } from "./playhead";

const SWIPE_PX = 40;
const LEAP = 10;

const KEYS: Partial<Record<string, (head: Playhead) => void>> = {
  ArrowLeft: (head) => head.skip(-1),
  ArrowRight: (head) => head.skip(1),
  PageUp: (head) => head.skip(-LEAP),
  PageDown: (head) => head.skip(LEAP),
  Home: (head) => head.seek(0),
  End: (head) => head.seek(head.reel.lastStep),
  " ": (head) => head.toggle(),
};

/** The keys work anywhere on the screen, unless what has the focus needs them itself. */
export function useKeys(head: Playhead) {
  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const { key, target, altKey, ctrlKey, metaKey, defaultPrevented } = event;
      const owners = key === " " ? "dialog, select, button" : "dialog, select";
      const taken = defaultPrevented || (target instanceof Element && target.closest(owners));
      const act = KEYS[key];
      if (!act || taken || altKey || ctrlKey || metaKey) return;
      event.preventDefault();
      act(head);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [head]);
}

/** Handlers for the board's stage. Zoomed in, a drag pans the board instead. */
export function useSwipes(head: Playhead, camera: Camera) {
  const start = useRef<PointerEvent | null>(null);
  return {
    onPointerDownCapture(event: PointerEvent) {
      start.current = event.isPrimary ? event : null;
    },
    onPointerUpCapture(event: PointerEvent) {
      // A board with the focus would take the arrow keys for its own cursor.
      if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
      const from = start.current;
      start.current = null;
      if (!from || camera.shot.peek().zoom > 1) return;
      const [across, down] = [event.clientX - from.clientX, event.clientY - from.clientY];
      if (Math.abs(across) < Math.max(SWIPE_PX, Math.abs(down))) return;
      event.stopPropagation();
      head.skip(across < 0 ? 1 : -1);
    },
  };
}

/** A single step forward is heard. Jumps and steps back are silent. */
export function useSound({ step, scene }: ReplayFrame) {
  const before = useRef(step);
  useEffect(() => {
    const onward = step === before.current + 1;
    before.current = step;
    if (!onward || !preferences.sound.value) return;
    const move = scene.lastMoves.at(-1)?.captured ? "capture" : "move";
    backend.playSound(scene.result ? "end" : move);
  }, [step]);
}
