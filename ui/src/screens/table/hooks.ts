import { useEffect, useRef, useState } from "preact/hooks";
import { backend } from "../../backend";
import type { TableState } from "../../backend/table";
import type { Help, Hint } from "../../bindings";
import type { Shape } from "../../board";
import { report } from "../../kit";
import { t } from "../../language";
import { preferences } from "../../preferences";
import { hintWords } from "./hintWords";
import {
  aiWaits,
  firstSeat,
  isTimed,
  isWonHere,
  livingArmies,
  type Sitting,
  sends,
} from "./sitting";

/** The move is seen to land before the board turns. */
const FOLLOW_DELAY_MS = 500;
const NO_SHAPES: Shape[] = [];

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
  // Someone who takes over an army sees the board from its seat, until that is undone.
  useEffect(() => {
    const living = yours.find((army) => scene.active.includes(army));
    const isLivingHere = scene.active.includes(seat) && yours.includes(seat);
    if (living && !isLivingHere && !preferences.tableMode.value) setSeat(living);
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
  const advice = current ? hintWords(current) : t("Looking for a good move…");
  return { ask, arrow: current?.route, advice: asked ? advice : undefined };
}

/** The marks for the army that the viewer plays next, if its seat has asked for help. */
export function useHelp({ state, port }: Sitting): Help | undefined {
  const [help, setHelp] = useState<Help>();
  const living = livingArmies(state);
  // People who share a device see help only on the helped one's turn.
  const [army] = living.length === 1 || living[0] === state.scene.turn ? living : [];
  const wanted =
    army !== undefined && port.help && port.helped.isOn(firstSeat(state, army)) ? army : undefined;
  useEffect(() => {
    // The match is as playable without the marks, and the next turn asks again.
    if (wanted) port.help?.(wanted).then(setHelp, () => {});
  }, [wanted, state.turnId]);
  return help?.turnId === state.turnId && help.army === wanted ? help : undefined;
}

/** The arrows and circles drawn on this position. */
export function useShapes(
  { turnId }: TableState,
  onDrawn?: (shapes: Shape[]) => void,
): [Shape[], (shapes: Shape[]) => void] {
  const [drawn, setDrawn] = useState({ turnId, shapes: NO_SHAPES });
  const shapes = drawn.turnId === turnId ? drawn.shapes : NO_SHAPES;
  const draw = (next: Shape[]) => {
    if (next.length === 0 && shapes.length === 0) return;
    setDrawn({ turnId, shapes: next });
    onDrawn?.(next);
  };
  return [shapes, draw];
}

/** Whether someone here has won while this screen was open, and not before it was. */
export function useIsJustWon(state: TableState): boolean {
  const sawPlay = useRef(false);
  sawPlay.current ||= !state.scene.result;
  return sawPlay.current && isWonHere(state);
}

/** Keeps the screen awake while play goes on, and stops the clocks when the app is put away. */
export function useDevice({ state, port }: Sitting) {
  const playing =
    !state.scene.result && !state.pauses.whole && !state.awaitsChoice && !aiWaits(state);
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
