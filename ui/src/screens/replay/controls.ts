// Keys and sounds.

import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { ReplayFrame } from "../../bindings";
import { playSound } from "../../sound";
import type { Playhead } from "./playhead";
import { alternative, canDelete, canPromote, keyOf, previous } from "./tree";

const LEAP = 10;

/** By the key's name, after `Ctrl+` and `Shift+` if those are held. */
export type Keys = Partial<Record<string, () => unknown>>;

export function treeKeys(head: Playhead): Keys {
  const turn = (way: 1 | -1) => () =>
    head.seek(alternative(head.view.peek().mainLine, head.path.peek(), way));
  const edit = (type: "delete" | "promote", allows: typeof canDelete) => () =>
    allows(head.path.peek(), head.view.peek().open) && head.edit({ type });
  const redo = () => head.view.peek().canRedo && head.edit({ type: "redo" });
  return {
    ArrowLeft: () => head.skip(-1),
    ArrowRight: () => head.skip(1),
    ArrowUp: turn(-1),
    ArrowDown: turn(1),
    PageUp: () => head.skip(-LEAP),
    PageDown: () => head.skip(LEAP),
    Home: () => head.seek([0]),
    End: head.toEnd,
    " ": head.toggle,
    Delete: edit("delete", canDelete),
    Backspace: edit("delete", canDelete),
    p: edit("promote", canPromote),
    "Ctrl+z": () => head.view.peek().canUndo && head.edit({ type: "undo" }),
    "Ctrl+Shift+z": redo,
    "Ctrl+y": redo,
  };
}

function nameOf({ key, ctrlKey, metaKey, shiftKey, altKey }: KeyboardEvent) {
  const held = [altKey && "Alt", (ctrlKey || metaKey) && "Ctrl", shiftKey && "Shift"];
  return [...held.filter(Boolean), key.length === 1 ? key.toLowerCase() : key].join("+");
}

/** What needs that key itself, once Tab has led to it. */
function ownersOf(key: string) {
  if (key === " ") return "button, select, input[type=checkbox], .play-board";
  return key.startsWith("Arrow") ? "select, .play-board" : "select";
}

/** The keys work anywhere outside a dialog. A click gives a control the focus, but not the keys. */
export function useKeys(keys: Keys) {
  const latest = useRef(keys);
  latest.current = keys;
  useLayoutEffect(() => {
    let tabbed = false;
    const onPointer = () => {
      tabbed = false;
    };
    const onKey = (event: KeyboardEvent) => {
      const focused = event.target instanceof HTMLElement ? event.target : document.body;
      if (focused.closest("dialog")) return;
      tabbed ||= event.key === "Tab";
      const [act, owner] = [latest.current[nameOf(event)], focused.closest(ownersOf(event.key))];
      if (!act || (owner && tabbed)) return;
      event.preventDefault();
      event.stopPropagation();
      // A button would still be pressed when Space is let go.
      if (owner) focused.blur();
      if (!event.repeat || /^(Arrow|Page)/.test(event.key)) act();
    };
    addEventListener("pointerdown", onPointer, true);
    addEventListener("keydown", onKey, true);
    return () => {
      removeEventListener("pointerdown", onPointer, true);
      removeEventListener("keydown", onKey, true);
    };
  }, []);
}

/** A single step forward is heard. Jumps and steps back are silent. */
export function useSound({ path, scene }: ReplayFrame) {
  const before = useRef(keyOf(path));
  useEffect(() => {
    const onward = keyOf(previous(path) ?? []) === before.current;
    before.current = keyOf(path);
    if (!onward) return;
    const move = scene.lastMoves.at(-1)?.captured ? "capture" : "move";
    playSound(scene.result ? "end" : move);
  }, [keyOf(path)]);
}
