import { useEffect, useRef, useState } from "preact/hooks";
import { backend } from "../../backend";
import type { SandboxView } from "../../bindings";
import { USUAL_OPTIONS } from "../../bindings/rules";
import { report } from "../../kit";
import type { Exercise } from "./lessons";
import { nextOf } from "./line";

/** The army that the reader plays while following a lesson. */
const READER = 1;
const REPLY_MS = 800;

interface Shown extends SandboxView {
  moves: string[];
}

/** An exercise as the engine sees it after the moves made so far. */
export function usePractice({ board, position, options, line }: Exercise) {
  const [shown, setShown] = useState<Shown>();
  const latest = useRef<string[]>([]);
  const show = async (moves: string[]) => {
    latest.current = moves;
    const rules = { ...USUAL_OPTIONS, ...options };
    const request = { board, position: position ?? null, options: rules, moves };
    const view = await backend.sandbox(request).catch(report);
    if (view && latest.current === moves) setShown({ ...view, moves });
  };
  useEffect(() => void show([]), []);

  const next = shown && nextOf(line, shown.moves);
  const replying = next !== undefined && shown?.scene.turn !== READER;
  useEffect(() => {
    if (!replying || !shown) return undefined;
    const timer = setTimeout(() => show([...shown.moves, next]), REPLY_MS);
    return () => clearTimeout(timer);
  }, [shown]);

  return { shown, next, replying, show };
}
