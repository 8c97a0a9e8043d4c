import { useEffect, useState } from "preact/hooks";
import type { RoomClient } from "../../backend/room/client";
import type { Command, Scene } from "../../bindings";
import type { Shape } from "../../board";

/** An answer that comes sooner than this needs no word. */
const UNNOTICED_MS = 500;

/** The guest's move and its arrow, once the room is slow to answer it. */
export function useDelayedMove({ pending, connection }: RoomClient, { legal }: Scene) {
  const command = pending.value;
  const [slow, setSlow] = useState<Command>();
  useEffect(() => {
    const timer = command && setTimeout(() => setSlow(command), UNNOTICED_MS);
    return () => clearTimeout(timer);
  }, [command]);
  const delayed = slow === command || !connection.online.value ? command : undefined;
  const cells = delayed?.type === "move" ? delayed.text.replace(/[qrbn]$/, "") : undefined;
  const move = legal.find(({ from, to }) => from + to === cells);
  const shapes: Shape[] = move ? [{ from: move.from, to: move.to, colour: "blue" }] : [];
  return { delayed, shapes };
}
