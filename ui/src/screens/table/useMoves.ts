import { useEffect, useState } from "preact/hooks";
import type { HistoryEntry, RouteView } from "../../bindings";
import { type Sitting, sends } from "./sitting";

interface Premove {
  text: string;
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
  useEffect(() => {
    if (!premove) return;
    if (state.scene.result || !goesOnFrom(state.history, premove.after))
      return setPremove(undefined);
    if (!state.canMove) return;
    setPremove(undefined);
    const move = state.scene.legal.find(({ from, to }) => from + to === premove.text);
    if (move) play(premove.text + (move.promotes ? "q" : ""));
  }, [premove, state.canMove, state.turnId]);
  const onMove = (text: string, arrow?: RouteView) =>
    state.canMove ? play(text) : setPremove({ text, arrow, after: state.history });
  return { onMove, premove, cancel: () => setPremove(undefined) };
}
