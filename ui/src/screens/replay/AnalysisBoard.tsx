import { useSignal } from "@preact/signals";
import { Library } from "lucide";
import { useMemo, useState } from "preact/hooks";
import type { EngineView, MoveVerdict, ReplayFrame, Scene, ShapeColour } from "../../bindings";
import { Camera } from "../../board";
import { Button, back, leaveFor } from "../../kit";
import { t } from "../../language";
import { toldWords } from "../../words";
import { titleOf } from "../library/cards";
import { openingOf } from "../openings";
import { BoardTools } from "../table/BoardTools";
import { Frame, Situation } from "../table/Frame";
import { Standings } from "../table/Standings";
import { clockText } from "../table/time";
import { Actions } from "./Actions";
import { Annotate } from "./Annotate";
import { Banner } from "./Banner";
import { treeKeys, useKeys, useSound } from "./controls";
import { EngineLines, EngineSwitch, engineOn, useEngine } from "./Engine";
import { ScoreChip } from "./Line";
import type { PreviewedLine } from "./LinePreview";
import { MoveList } from "./MoveList";
import { momentOf } from "./moments";
import type { Playhead } from "./playhead";
import { Leaps, ReviewBar } from "./Review";
import { pictureFor, Stage } from "./Stage";
import { Timeline } from "./Timeline";
import { isMain, keyOf, nodeAt } from "./tree";
import type { Reviewing } from "./useReview";
import { Verdict } from "./Verdict";
import { Workbench } from "./Workbench";

function Clock({ frame, army }: { frame: ReplayFrame; army: number }) {
  const left = frame.clocks[army - 1];
  return typeof left === "number" ? (
    <span class="clock" data-clock={army}>
      {clockText(left)}
    </span>
  ) : null;
}

function withPercents(scene: Scene, percents: number[] | undefined): Scene {
  const estimates = scene.estimates?.map((it, army) => ({
    ...it,
    percent: percents?.[army] ?? it.percent,
  }));
  return { ...scene, estimates: estimates ?? null };
}

/** The engine's score while it is on, and otherwise the review's. */
function scoreOf({ scene, seats }: ReplayFrame, found?: EngineView, verdict?: MoveVerdict) {
  const best = found?.lines[0];
  if (scene.result) return null;
  if (best) return <ScoreChip of={best} mover={scene.turn} armies={seats.length} />;
  if (!verdict) return null;
  // The review counts the move that has just been played among those to a mate.
  const mate = verdict.mate && verdict.mate > 1 ? verdict.mate - 1 : verdict.mate;
  return <ScoreChip of={{ ...verdict, mate }} mover={verdict.army} armies={seats.length} />;
}

interface Props {
  head: Playhead;
  frame: ReplayFrame;
  review: Reviewing;
  onPreview: (line: PreviewedLine, seat: number) => void;
  onReview: () => void;
}

export function AnalysisBoard({ head, frame, review, onPreview, onReview }: Props) {
  const view = head.view.value;
  const { scene, seats, path } = frame;
  const camera = useMemo(() => new Camera(), []);
  const [seat, setSeat] = useState(seats.findIndex(({ level }) => level === null) + 1 || 1);
  const [annotating, setAnnotating] = useState(false);
  const [showsArmies, pen] = [useSignal(false), useSignal<ShapeColour | undefined>(undefined)];
  const found = useEngine(view.id, frame);
  const onAnnotate = () => {
    head.pause();
    setAnnotating(true);
  };
  const toggleEngine = () => {
    engineOn.value = !engineOn.value;
  };
  useKeys({ ...treeKeys(head), a: onAnnotate, e: toggleEngine });
  useSound(frame);

  const picture = pictureFor(frame, seat);
  if (!picture) return null;
  const [step = 0] = path;
  const verdict = isMain(path) ? review.byStep.get(step) : undefined;
  const percents = found?.percents ?? (isMain(path) ? review.steps[step]?.estimates : undefined);
  const { army, title, line } = momentOf(frame, nodeAt(view.mainLine, path)?.glyphs);
  const annotated = annotating && nodeAt(view.mainLine, head.path.value);
  const takePen = () => {
    pen.value = "green";
  };
  return (
    <Frame class="replay" picture={picture} showsMoves={!showsArmies.value}>
      <Banner
        {...{ army, title }}
        name={titleOf(view.card)}
        line={line}
        opening={openingOf([...frame.openingPath, scene.fen])}
        score={scoreOf(frame, found, verdict)}
        onBack={back}
      >
        <Button
          kind="quiet"
          icon={Library}
          label={t("Saved matches")}
          onClick={() => leaveFor("library")}
        />
        <p class="spoken" role="status">
          {!head.playing.value && (frame.told.map((it) => toldWords(it, seats)).join(" ") || title)}
        </p>
      </Banner>
      <Stage
        {...picture}
        {...{ scene, camera }}
        onStep={head.skip}
        arrows={found?.lines.flatMap(({ steps }) => steps[0]?.route ?? [])}
        legal={scene.legal}
        pen={pen.value}
        onMove={(text) => head.edit({ type: "play", moves: [text] }, path)}
        onDraw={(shapes) => head.edit({ type: "draw", shapes }, path)}
      />
      <Timeline {...{ head, review }} />
      <BoardTools
        watching
        board={scene.board}
        camera={camera}
        onRotate={() => setSeat((seat % seats.length) + 1)}
      />
      <div class="panels">
        <Situation>
          <Standings
            scene={withPercents(scene, percents)}
            seats={seats}
            aside={(army) => <Clock {...{ frame, army }} />}
          />
        </Situation>
        <div class="record">
          <div class="history">
            <Workbench {...{ head, pen, onAnnotate }}>
              <EngineSwitch {...{ frame, found }} />
            </Workbench>
            <EngineLines {...{ frame, found }} onPlay={(moves) => head.playOut(path, moves)} />
            <MoveList
              {...{ view, frame }}
              verdicts={review.byStep}
              onPick={head.seek}
              onMenu={onAnnotate}
            >
              <Leaps {...{ review, step }} onPick={head.seekStep} />
            </MoveList>
          </div>
          {verdict && (
            <Verdict
              {...{ verdict, seats }}
              onPlay={(moves) => onPreview({ from: [step - 1], moves }, seat)}
            />
          )}
        </div>
        <ReviewBar review={review} />
      </div>
      <Actions {...{ head, frame, picture, review, showsArmies, onReview }} />
      {annotated && (
        <Annotate
          key={keyOf(head.path.value)}
          head={head}
          node={annotated}
          onDraw={takePen}
          onClose={() => setAnnotating(false)}
        />
      )}
    </Frame>
  );
}
