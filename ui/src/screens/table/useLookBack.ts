import { useEffect, useState } from "preact/hooks";
import type { Scene } from "../../bindings";
import { report } from "../../kit";
import { roundBefore } from "./recap";
import { type Sitting, sends } from "./sitting";

const REPLAY_STEP_MS = 900;
const STEP_KEYS: Partial<Record<string, number>> = {
  ArrowLeft: -1,
  PageUp: -1,
  ArrowRight: 1,
  PageDown: 1,
  Home: -Infinity,
  End: Infinity,
};

export interface LookBack {
  /** The earlier position on the board, if it is not the present one. */
  shown?: { ply: number; scene: Scene };
  seek(ply: number): void;
  step(by: number): void;
  /** Shows each move after that ply in turn, and ends at the present. */
  replayFrom(ply: number): void;
  leave(): void;
  /** Takes the match back to the position that is shown, or from the present by one decision. */
  undo(): void;
}

/** Earlier positions of the match in play, which goes on meanwhile. */
export function useLookBack({ state, port }: Sitting): LookBack {
  const { plies, link, canMove, history, scene } = state;
  // A match by link opens by showing what the others have played.
  const [wanted, setWanted] = useState<{ ply: number; playing?: boolean } | undefined>(() => {
    const missed = link && canMove ? roundBefore(history, scene.turn) : undefined;
    return missed && { ply: missed.since, playing: true };
  });
  const [loaded, setLoaded] = useState<LookBack["shown"]>();
  const ply = wanted && wanted.ply < plies ? wanted.ply : undefined;
  const leave = () => setWanted(undefined);
  // An answer is awaited before the next request, so a held key asks no faster than it is served.
  const [asking, setAsking] = useState(false);
  useEffect(() => {
    if (ply === undefined) {
      leave();
      return setLoaded(undefined);
    }
    if (asking || loaded?.ply === ply) return;
    setAsking(true);
    const failed = (error: unknown) => {
      leave();
      report(error);
    };
    port
      .past(ply)
      .then((scene) => setLoaded({ ply, scene }), failed)
      .finally(() => setAsking(false));
  }, [wanted, ply, asking]);
  useEffect(() => {
    if (!wanted?.playing || loaded?.ply !== wanted.ply) return;
    const timer = setTimeout(() => setWanted({ ...wanted, ply: wanted.ply + 1 }), REPLAY_STEP_MS);
    return () => clearTimeout(timer);
  }, [wanted, loaded]);

  const step = (by: number) =>
    setWanted((now) => ({ ply: Math.min(plies, Math.max(0, (now?.ply ?? plies) + by)) }));
  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const by = STEP_KEYS[event.key];
      const taken =
        event.target instanceof Element && event.target.closest("input, select, dialog");
      if (!by || taken || event.defaultPrevented || event.altKey || event.metaKey) return;
      event.preventDefault();
      step(by);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [plies]);
  const shown = ply === undefined ? undefined : loaded;
  const undo = () =>
    sends(port, shown ? { type: "undo-to", ply: shown.ply } : { type: "undo" })().then(leave);
  return {
    shown,
    undo,
    seek: (to) => setWanted({ ply: to }),
    replayFrom: (from) => setWanted({ ply: from, playing: true }),
    step,
    leave,
  };
}
