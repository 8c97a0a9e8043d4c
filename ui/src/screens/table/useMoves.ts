import { useEffect, useState } from "preact/hooks";
import type { HistoryEntry, RouteView } from "../../bindings";
import { livingArmies, type Sitting, sends } from "./sitting";

interface Premove {
  text: string;
  /** Whose it is. Its piece may pass to another army, and so may its player. */
  army: number;
  arrow?: RouteView;
  /** The history as it was chosen. If any of that is taken back, it was meant for another match. */
  after: HistoryEntry[];
}

const goesOnFrom = (history: HistoryEntry[], before: HistoryEntry[]) =>
  history[before.length - 1] === before.at(-1);

/** Plays a move now, or keeps it until the viewer's turn. One that is illegal by then is dropped. */
export function useMoves({ state, port }: Sitting) {
  const [premove, setPremove] = useState<Premove>();
  const play = (text: string) => sends(port, { type: "move", text, turn: state.turnId })();
  const living = livingArmies(state);
  useEffect(() => {
    if (!premove) return;
    if (!living.includes(premove.army) || !goesOnFrom(state.history, premove.after))
      return setPremove(undefined);
    if (!state.canMove) return;
    setPremove(undefined);
    const move = state.scene.legal.find(({ from, to }) => from + to === premove.text);
    if (move) play(premove.text + (move.promotes ? "q" : ""));
  }, [premove, state.canMove, state.turnId, living.join()]);
  const onMove = (text: string, arrow?: RouteView) =>
    state.canMove
      ? play(text)
      : setPremove({ text, army: living[0] ?? 0, arrow, after: state.history });
  return { onMove, premove, cancel: () => setPremove(undefined) };
}
