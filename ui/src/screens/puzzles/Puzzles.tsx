import "../table/table.css";
import "../replay/replay.css";
import "./puzzles.css";
import { ArrowRight, Lightbulb, RotateCcw, Star } from "lucide";
import { useMemo, useState } from "preact/hooks";
import { boardTitle } from "../../backend";
import { puzzles } from "../../backend/players";
import type { PuzzlePick, PuzzleTry, PuzzleView } from "../../bindings";
import { Camera, NO_MOVES, type Shape, ZoomButtons } from "../../board";
import { Button, back, Page, replace, useAnswer } from "../../kit";
import { type Message, msg, t } from "../../language";
import { shownMove } from "../../language/moves";
import { preferences } from "../../preferences";
import { PlayerChip } from "../players/PlayerChip";
import { presentId } from "../players/present";
import { signed } from "../players/words";
import { Banner } from "../replay/Banner";
import { pictureFor, Stage } from "../replay/Stage";
import { Cheer } from "../table/Cheer";
import { Frame } from "../table/Frame";
import { today } from "./day";
import { nextPick, Pickers } from "./Pickers";
import { useSolving } from "./useSolving";
import { goalWords, refutationWords, THEMES, taskWords } from "./words";

export const DAILY = "daily";

function Feedback({ puzzle, tried }: { puzzle: PuzzleView; tried?: PuzzleTry }) {
  if (!tried) return <p class="task">{taskWords(puzzle)}</p>;
  if (tried.verdict === "wrong") return <p>{refutationWords(tried.frames, puzzle.aim.goal)}</p>;
  const move = shownMove(tried.frames[0]?.san ?? "");
  if (tried.verdict === "right")
    return <h3 class="solved">{t("{move} is right. Go on!", { move })}</h3>;
  const { themes, difficulty } = puzzle;
  const labels = themes.map((theme) => t(THEMES[theme]));
  if (difficulty !== null) labels.push(t("Difficulty {difficulty}", { difficulty }));
  return (
    <>
      <h3 class="solved">{t("{move} solves it!", { move })}</h3>
      <p class="muted">{labels.join(" · ")}</p>
    </>
  );
}

interface Props {
  puzzle: PuzzleView;
  name: Message;
  /** False once the next one has been asked for. */
  isOpen: boolean;
  onNext: () => void;
}

function Solver({ puzzle, name, isOpen, onNext }: Props) {
  const { aim, scene: first } = puzzle;
  const { scene, tried, hint, rating, mayMove, shapes, arrow, ...deeds } = useSolving(
    puzzle,
    isOpen,
  );
  const camera = useMemo(() => new Camera(), []);
  const played: Shape[] = aim.goal.type === "better" ? [{ ...aim.goal, colour: "red" }] : [];
  const picture = pictureFor({ scene, shapes: [...shapes, ...(tried ? [] : played)] }, first.turn);
  if (!picture) return null;
  const solved = tried?.verdict === "solved";
  return (
    <Frame class="replay retry puzzle" picture={picture} showsMoves>
      <Banner
        name={t(name)}
        army={first.turn}
        title={goalWords(aim.goal)}
        line={boardTitle(aim.board)}
        onBack={back}
      >
        <ZoomButtons camera={camera} />
      </Banner>
      <Stage
        {...{ ...picture, camera, scene, arrow }}
        legal={mayMove ? scene.legal : NO_MOVES}
        confirm={preferences.confirmMoves.value}
        onMove={deeds.onMove}
      />
      <section class="panels card exercise" aria-label={t("The puzzle")}>
        <div class="feedback" role="status">
          <Feedback {...{ puzzle, tried }} />
        </div>
        <div class="row spread">
          {tried?.verdict === "wrong" ? (
            <Button kind="primary" icon={RotateCcw} onClick={deeds.retry}>
              {t("Try again")}
            </Button>
          ) : (
            <Button icon={Lightbulb} disabled={!mayMove || hint?.whole} onClick={deeds.askHint}>
              {t(hint ? "Show the move" : "Hint")}
            </Button>
          )}
          <Button kind={solved ? "primary" : "plain"} icon={ArrowRight} onClick={onNext}>
            {t(solved ? "Next" : "Skip")}
          </Button>
        </div>
        <div class="solver">
          <PlayerChip />
          <p class="puzzle-rating">
            <span class="muted">{t("Puzzle rating")}</span> <b>{rating}</b>{" "}
            {rating !== puzzle.rating && signed(rating - puzzle.rating)}
          </p>
        </div>
        <Pickers themes={puzzle.themesOnOffer} onChange={onNext} />
      </section>
      {solved && <Cheer icon={Star} />}
    </Frame>
  );
}

/** One puzzle after another. The address can ask for today's first. */
export function Puzzles({ argument }: { argument: string }) {
  const [count, setCount] = useState(0);
  const isDaily = argument === DAILY;
  const open = async () => {
    const pick: PuzzlePick = isDaily ? { type: "daily", day: today() } : nextPick();
    const puzzle = await puzzles.open(presentId(), pick);
    const own = puzzle.aim.goal.type === "better" && msg("From your matches");
    return { puzzle, count, name: isDaily ? msg("Today’s puzzle") : own || msg("Puzzles") };
  };
  const { value, fault } = useAnswer(open, count);
  const onNext = () => {
    replace("puzzles");
    setCount(count + 1);
  };
  if (value && !fault)
    return <Solver key={value.count} {...value} isOpen={value.count === count} onNext={onNext} />;
  return (
    <Page title={t("Puzzles")}>
      {fault && (
        <div class="card stack">
          <p class="fault" role="alert">
            {fault}
          </p>
          <Pickers onChange={onNext} />
          <Button icon={RotateCcw} onClick={() => setCount(count + 1)}>
            {t("Try again")}
          </Button>
        </div>
      )}
    </Page>
  );
}
