import { useMemo } from "preact/hooks";
import { backend } from "../../backend";
import type { BoardInfo } from "../../bindings";
import { useAnswer } from "../../kit";

const LOTS = 2 ** 31;

/** A shuffled start's position: null if none is wanted, and undefined while it is awaited. */
export function useShuffle(board: BoardInfo, isWanted: boolean): string | null | undefined {
  const asked = isWanted && board.shuffles ? board.id : null;
  const lot = useMemo(() => Math.floor(Math.random() * LOTS), [isWanted]);
  const ask = async () => ({ asked, position: asked && (await backend.shuffled(asked, lot)) });
  const { value } = useAnswer(ask, asked);
  if (!asked) return null;
  return value?.asked === asked ? value.position : undefined;
}
