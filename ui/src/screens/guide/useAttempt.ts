import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { backend } from "../../backend";
import type { ExerciseFrame, ExerciseTry, ExerciseView, Sound } from "../../bindings";
import { report } from "../../kit";
import { playSound } from "../../sound";

/** Between one move and the next, and between the last and the verdict. */
const [REPLY_MS, VERDICT_MS] = [750, 400];

/** More would cost no further star. */
const MOST_FAILURES = 2;

interface Shown {
  tried: ExerciseTry;
  view: ExerciseView;
  /** The frames that have been shown. One more than all of them shows the ending too. */
  beat: number;
}

function soundOf({ lastMoves: [move], checks }: ExerciseFrame): Sound | undefined {
  if (!move) return undefined;
  return checks.length > 0 ? "check" : move.captured ? "capture" : "move";
}

/** An attempt at an exercise as Rust judges it, played out one move at a time. */
export function useAttempt(id: string) {
  const [shown, setShown] = useState<Shown>();
  const latest = useRef<ExerciseTry>(undefined);
  const ask = async (tried: ExerciseTry) => {
    latest.current = tried;
    const view = await backend.exercise(tried).catch(report);
    if (!view || latest.current !== tried) return;
    const collects = shown && view.stars.length < shown.view.stars.length;
    const heard = collects ? "star" : view.frames[0] && soundOf(view.frames[0]);
    if (heard) playSound(heard);
    setShown({ tried, view, beat: 1 });
  };
  useLayoutEffect(() => {
    void ask({ id, moves: [], failures: 0, shown: false });
    return () => {
      latest.current = undefined;
    };
  }, []);

  useEffect(() => {
    if (!shown) return undefined;
    const { view, beat } = shown;
    const coming = view.frames[beat];
    if (!coming && (!view.ending || beat > view.frames.length)) return undefined;
    const advance = () => {
      const heard = coming ? soundOf(coming) : view.ending?.type === "solved" && "cheer";
      if (heard) playSound(heard);
      setShown((now) => (now === shown ? { ...shown, beat: beat + 1 } : now));
    };
    const timer = setTimeout(advance, coming ? REPLY_MS : VERDICT_MS);
    return () => clearTimeout(timer);
  }, [shown]);

  if (!shown) return undefined;
  const { tried, view, beat } = shown;
  const { moves, failures } = tried;
  const again = (): ExerciseTry =>
    view.ending?.type === "solved"
      ? { id, moves: [], failures: 0, shown: false }
      : {
          ...tried,
          moves: [],
          failures: Math.min(failures + Number(!!view.ending), MOST_FAILURES),
        };
  return {
    tried,
    view,
    moves: moves.length,
    isShown: tried.shown,
    frame: view.frames[Math.min(beat, view.frames.length) - 1],
    isLearnersTurn: beat >= view.frames.length && !view.ending,
    ending: beat > view.frames.length ? view.ending : null,
    play: (move: string) => ask({ ...tried, moves: [...moves, move] }),
    restart: () => ask(again()),
    /** The solution is known only from the start, so a learner who has left it begins again. */
    showSolution: () =>
      view.next && !view.ending
        ? setShown({ ...shown, tried: { ...tried, shown: true } })
        : ask({ ...again(), shown: true }),
  };
}

export type Attempt = NonNullable<ReturnType<typeof useAttempt>>;
