import { useEffect, useState } from "preact/hooks";
import { backend } from "../../backend";
import type { TableState } from "../../backend/table";
import type { Hint, RouteView } from "../../bindings";
import { report } from "../../kit";
import { preferences } from "../../preferences";
import { aiWaits, isTimed, type Sitting, sends } from "./sitting";

/** The move is seen to land before the board turns. */
const FOLLOW_DELAY_MS = 500;

/** A value as it was when the page was last painted. */
export function useAfterPaint<T>(value: T): T {
  const [painted, setPainted] = useState(value);
  useEffect(() => setPainted(value), [value]);
  return painted;
}

/** The army whose seat is at the bottom, and a way to go on to the next. */
export function useSeat({ yours, seats, scene }: TableState): [number, () => void] {
  const follows = preferences.followTurn.value && !preferences.tableMode.value && !scene.result;
  const followed =
    follows && (yours.length === 0 || yours.includes(scene.turn)) ? scene.turn : null;
  const [seat, setSeat] = useState(followed ?? yours[0] ?? 1);
  useEffect(() => {
    const timer = followed ? setTimeout(() => setSeat(followed), FOLLOW_DELAY_MS) : undefined;
    return () => clearTimeout(timer);
  }, [followed]);
  // Someone who takes over an army sees the board from its seat.
  useEffect(() => {
    const living = yours.find((army) => scene.active.includes(army));
    if (living && !scene.active.includes(seat) && !preferences.tableMode.value) setSeat(living);
  }, [yours.join()]);
  return [seat, () => setSeat((seat % seats.length) + 1)];
}

/** The hint for this turn, once it has been asked for. */
export function useHint({ state, port }: Sitting) {
  const [hint, setHint] = useState<Hint>();
  const [askedAt, setAskedAt] = useState<number>();
  const current = hint?.turnId === state.turnId ? hint : undefined;
  const asked = askedAt === state.turnId;
  const ask = () => {
    if (asked) return;
    setAskedAt(state.turnId);
    port.hint?.().then(setHint, (error) => {
      setAskedAt(undefined);
      if (error?.code !== "stale") report(error);
    });
  };
  const advice = current ? `Hint: try ${current.san}.` : "Looking for a good move…";
  return { ask, arrow: current?.route, advice: asked ? advice : undefined };
}

interface Premove {
  text: string;
  arrow?: RouteView;
}

/** Plays a move now, or keeps it until the viewer's turn. One that is illegal by then is dropped. */
export function useMoves({ state, port }: Sitting) {
  const [premove, setPremove] = useState<Premove>();
  const play = (text: string) => sends(port, { type: "move", text, turn: state.turnId })();
  useEffect(() => {
    if (!premove || !(state.canMove || state.scene.result)) return;
    setPremove(undefined);
    const move = state.scene.legal.find(({ from, to }) => from + to === premove.text);
    if (move && state.canMove) play(premove.text + (move.promotes ? "q" : ""));
  }, [premove, state.canMove, state.turnId]);
  const onMove = (text: string, arrow?: RouteView) =>
    state.canMove ? play(text) : setPremove({ text, arrow });
  return { onMove, premove, cancel: () => setPremove(undefined) };
}

/** Keeps the screen awake while play goes on, and stops the clocks when the app is put away. */
export function useDevice({ state, port }: Sitting) {
  const playing = !state.scene.result && !state.pauses.whole && !aiWaits(state);
  useEffect(() => {
    backend.keepAwake(playing);
    return () => backend.keepAwake(false);
  }, [playing]);
  const pausable = state.owner && isTimed(state) && !state.scene.result;
  useEffect(() => {
    const pause = () =>
      pausable && document.hidden && sends(port, { type: "pause", paused: true })();
    document.addEventListener("visibilitychange", pause);
    return () => document.removeEventListener("visibilitychange", pause);
  }, [pausable]);
}
