import { useEffect, useState } from "preact/hooks";
import { requests } from "../../backend/platform";
import { report } from "../../kit";
import { rememberedSketches } from "./address";
import { type Sketch, sketchOf } from "./sketch";

const MOST_UNDOS = 200;

export type Sketching = ReturnType<typeof useSketch> & { sketch: Sketch };

/** The sketch, and those before it. A new one is the position, or else the board's first. */
export function useSketch(board: string, position: string | null) {
  const [sketches, setSketches] = useState(rememberedSketches);
  const edit = (change: (sketch: Sketch) => Sketch) =>
    setSketches((before) => {
      const latest = before.at(-1);
      const next = latest && change(latest);
      return next && next !== latest ? [...before.slice(-MOST_UNDOS), next] : before;
    });
  const load = async (board: string, position: string | null = null) => {
    const sketch = sketchOf(await requests.readDraft(board, position));
    setSketches((before) => [...before, sketch]);
  };
  useEffect(() => {
    if (sketches.length > 0) return;
    load(board, position)
      .catch((error) => {
        report(error);
        return load(board);
      })
      .catch(report);
  }, []);
  const undo = sketches.length > 1 ? () => setSketches(sketches.slice(0, -1)) : undefined;
  return { sketch: sketches.at(-1), sketches, edit, load, undo };
}
