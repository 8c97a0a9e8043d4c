import { useEffect, useState } from "preact/hooks";
import { puzzles } from "../../backend/players";
import type { Hint, PuzzleTry, PuzzleView, Scene } from "../../bindings";
import type { Shape } from "../../board";
import { messageOf, report, toast } from "../../kit";
import { t } from "../../language";
import { playSound } from "../../sound";

const REPLY_MS = 650;

interface Solving {
  /** The position in which the solver is to move, or last was. */
  asked: Scene;
  /** The latest try, and how many of its replies have been shown. */
  tried?: PuzzleTry;
  replies: number;
  /** The hint shows the piece first, and then its move. */
  hint?: Hint & { whole: boolean };
  rating: number;
}

/** The way through one puzzle. Moves and hints go to the one that is open, so others take none. */
export function useSolving({ scene: first, rating: ratingBefore }: PuzzleView, isOpen: boolean) {
  const [now, set] = useState<Solving>({ asked: first, replies: 0, rating: ratingBefore });
  const { asked, tried, replies, hint, rating } = now;
  const frame = tried?.frames[replies];
  const isReplying = tried !== undefined && replies + 1 < tried.frames.length;
  useEffect(() => {
    if (!frame) return undefined;
    const took = frame.scene.lastMoves.at(-1)?.captured;
    playSound(took ? "capture" : "move");
    if (!isReplying) return undefined;
    const timer = setTimeout(() => set((it) => ({ ...it, replies: replies + 1 })), REPLY_MS);
    return () => clearTimeout(timer);
  }, [frame]);

  const scene = frame?.scene ?? asked;
  const onMove = (text: string) =>
    puzzles.tryMove(text).then((tried) => {
      if (tried.saveFault)
        toast(t("Your progress is not saved. {cause}", { cause: messageOf(tried.saveFault) }));
      const kept = tried.verdict === "wrong" ? hint : undefined;
      set({ asked: scene, tried, replies: 0, hint: kept, rating: tried.rating });
    }, report);
  const askHint = () =>
    puzzles
      .hint()
      .then((found) => set((it) => ({ ...it, hint: { ...found, whole: !!hint } })), report);
  const mayMove = isOpen && (!tried || (tried.verdict === "right" && !isReplying));
  const shapes: Shape[] =
    hint && mayMove ? [{ from: hint.from, to: hint.from, colour: "green" }] : [];
  return {
    ...{ scene, tried, hint, rating, mayMove, shapes, onMove, askHint },
    arrow: mayMove && hint?.whole ? hint.route : undefined,
    retry: () => set({ asked, replies: 0, hint, rating }),
  };
}
