import { useEffect, useReducer, useRef } from "preact/hooks";
import type { TableState } from "../../backend/table";
import type { Fall, LastMove, MateView } from "../../bindings";

/** A paced AI waits as long before its next move. */
const HOLD_MS = 3000;

export interface HeldMate extends MateView {
  fall: Fall;
  lastMoves: LastMove[];
  /** Its place in the history. */
  index: number;
}

function mateSince({ history, scene }: TableState, seen: number): HeldMate | undefined {
  return history.slice(seen).flatMap(({ told }, offset) => {
    if (told.type !== "fall" || !told.mate) return [];
    return [{ ...told.mate, fall: told.fall, lastMoves: scene.lastMoves, index: seen + offset }];
  })[0];
}

/** A mate that has just been made, to be shown for a while before its pieces change sides. */
export function useMateHold(state: TableState): [HeldMate | undefined, () => void] {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const seen = useRef(state.history.length);
  const held = useRef<HeldMate | undefined>(undefined);
  // Worked out while drawing, so that the cleared board is never painted first.
  if (held.current && state.history[held.current.index]?.told.type !== "fall") {
    held.current = undefined;
  }
  held.current = mateSince(state, seen.current) ?? held.current;
  seen.current = state.history.length;
  const release = () => {
    held.current = undefined;
    redraw();
  };
  useEffect(() => {
    const timer = held.current && setTimeout(release, HOLD_MS);
    return () => clearTimeout(timer);
  }, [held.current]);
  return [held.current, release];
}
