import "../table/table.css";
import "./replay.css";
import { useSignal, useSignalEffect } from "@preact/signals";
import { ArrowLeft, Library } from "lucide";
import { useEffect, useMemo, useState } from "preact/hooks";
import { backend, boardTitle, geometryOf } from "../../backend";
import { library } from "../../backend/library";
import type { MoveView, ReplayFrame, ReplayView, ReviewMark, Scene } from "../../bindings";
import { Camera, type Picture, PlayBoard } from "../../board";
import { Button, back, Emblem, leaveFor, Page, report, useAnswer } from "../../kit";
import { preferences } from "../../preferences";
import { toldWords } from "../../words";
import { titleOf } from "../library/cards";
import { BoardTools, MovesToggle } from "../table/BoardTools";
import { Frame, Situation } from "../table/Frame";
import { Standings } from "../table/Standings";
import { clockText } from "../table/time";
import { Actions } from "./Actions";
import { useKeys, useSound, useSwipes } from "./controls";
import { MoveList } from "./MoveList";
import { momentOf } from "./moments";
import { Notes } from "./Notes";
import { Playhead } from "./playhead";
import { frameInProse, viewInProse } from "./prose";
import { ReviewBar } from "./Review";
import { entriesAt } from "./steps";
import { speed, Timeline } from "./Timeline";
import { useReview } from "./useReview";

const NO_MOVES: MoveView[] = [];

interface Props {
  view: ReplayView;
  frame: ReplayFrame;
  head: Playhead;
}

function Banner({ view, frame, head }: Props) {
  const { army, title, line } = momentOf(view, frame);
  const told = entriesAt(view, frame.step).map((entry) => toldWords(entry.told, frame.seats));
  return (
    <header class={`banner army-${army ?? 0}`}>
      <Button kind="quiet" icon={ArrowLeft} label="Back" onClick={back} />
      <h1 class="match-title" tabIndex={-1} title={titleOf(view.card)}>
        {titleOf(view.card)}
      </h1>
      <div class="turn">
        {army && <Emblem army={army} />}
        <div>
          <h2>{title}</h2>
          <p class="hint-line">{line}</p>
        </div>
      </div>
      <Button
        kind="quiet"
        icon={Library}
        label="Saved matches"
        onClick={() => leaveFor("library")}
      />
      <p class="spoken" role="status">
        {!head.playing.value && (told.join(" ") || title)}
      </p>
    </header>
  );
}

/** A finished position has no reach to show. */
const reachIn =
  ({ board, text, options }: Scene) =>
  (cell: string) =>
    backend.sandbox({ board, position: text, options, moves: [] }).then(
      ({ reach }) => reach.find(([from]) => from === cell)?.[1] ?? [],
      () => [],
    );

function Clock({ frame, army }: { frame: ReplayFrame; army: number }) {
  const left = frame.clocks[army - 1];
  return typeof left === "number" ? (
    <span class="clock" data-clock={army}>
      {clockText(left)}
    </span>
  ) : null;
}

/** The better move belongs to the position before its mark, and shows until the player moves on. */
function useBetterMove({ frame, head }: Props) {
  const chosen = useSignal<ReviewMark | undefined>(undefined);
  useSignalEffect(() => {
    if (chosen.peek()?.step !== head.step.value + 1) chosen.value = undefined;
  });
  const onBetter = (mark: ReviewMark) => {
    head.seek(mark.step - 1);
    chosen.value = mark;
  };
  return { shown: chosen.value?.step === frame.step + 1 ? chosen.value : undefined, onBetter };
}

function Theatre(props: Props) {
  const { view, frame, head } = props;
  const { scene, seats, step } = frame;
  const camera = useMemo(() => new Camera(), []);
  const [seat, setSeat] = useState(seats.findIndex(({ level }) => level === null) + 1 || 1);
  const showsMoves = useSignal(false);
  const review = useReview(view);
  const better = useBetterMove(props);
  const swipes = useSwipes(head, camera);
  useKeys(head);
  useSound(frame);

  const geometry = geometryOf(scene.board);
  if (!geometry) return null;
  const { pieces, lastMoves, checks } = scene;
  const picture: Picture = {
    ...{ geometry, seat, pieces, lastMoves, checks },
    arrow: better.shown?.better?.route,
    coordinates: preferences.coordinates.value,
  };
  const { marks } = review;
  const mark = marks.find((mark) => mark.step === step);
  return (
    <Frame class="replay" picture={picture} showsMoves={showsMoves.value}>
      <Banner {...props} />
      <div class="stage" {...swipes}>
        <PlayBoard
          {...picture}
          camera={camera}
          label={`${boardTitle(scene.board)} board. Arrow keys move the cursor, Enter shows a piece’s reach.`}
          legal={NO_MOVES}
          reach={reachIn(scene)}
          onMove={() => {}}
        />
      </div>
      <Timeline {...{ view, head, marks }} />
      <BoardTools watching camera={camera} onRotate={() => setSeat((seat % seats.length) + 1)}>
        <MovesToggle of={showsMoves} />
      </BoardTools>
      <div class="panels">
        <Situation>
          <Standings {...{ scene, seats }} aside={(army) => <Clock {...{ frame, army }} />} />
        </Situation>
        <div class="record">
          <MoveList {...{ view, step, marks }} onPick={head.seek} />
        </div>
        <Notes {...{ frame, mark }} {...better} onPick={head.seek} />
        <ReviewBar {...{ review, step }} onPick={head.seek} />
      </div>
      <Actions {...props} {...{ picture, review }} />
    </Frame>
  );
}

/** Where the latest replay was left, so that Back from another screen returns there. */
let bookmark = { id: 0, step: 0 };

/** Autoplay lingers where there is something to read. */
function delayMs({ comments }: ReplayFrame) {
  return (1000 + Math.min(5000, 30 * comments.join("").length)) / speed.peek();
}

function Reel({ view }: { view: ReplayView }) {
  const { id, steps } = view;
  const head = useMemo(() => {
    const frameAt = (step: number) => library.frame(id, step).then(frameInProse);
    return new Playhead({ lastStep: steps.length - 1, frameAt, delayMs, onFault: report });
  }, []);
  useEffect(() => {
    head.seek(bookmark.id === id ? bookmark.step : 0);
    return () => {
      head.pause();
      bookmark = { id, step: head.step.peek() };
    };
  }, []);
  const frame = head.frame.value;
  return frame ? <Theatre {...{ view, frame, head }} /> : <Page title="Replay">{null}</Page>;
}

/** A saved match, to be stepped through. The address gives its id. */
export function Replay({ argument }: { argument: string }) {
  const open = async () => {
    if (!/^\d{1,9}$/.test(argument)) throw new Error("there is no such match");
    return viewInProse(await library.replay(Number(argument)));
  };
  const { value: view, fault } = useAnswer(open, argument);
  if (view && !fault) return <Reel key={view.id} view={view} />;
  return (
    <Page title="Replay">
      {fault && (
        <p class="card fault" role="alert">
          {fault}
        </p>
      )}
    </Page>
  );
}
