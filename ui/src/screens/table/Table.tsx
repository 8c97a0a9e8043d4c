import "./table.css";
import "./playing.css";
import { useSignal } from "@preact/signals";
import { Trophy } from "lucide";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { boardTitle, geometryOf } from "../../backend";
import { Camera, NO_MOVES, type Picture, PlayBoard, type Shape } from "../../board";
import { Button } from "../../kit";
import { AfterPaint } from "../../kit/AfterPaint";
import { Notice } from "../../kit/notices";
import { t } from "../../language";
import { preferences } from "../../preferences";
import { Actions } from "./Actions";
import { Announcer } from "./Announcer";
import { Armies } from "./Armies";
import { Aside } from "./Aside";
import { Banner } from "./Banner";
import { MenuToggle, ViewTool } from "./BoardTools";
import { Cheer } from "./Cheer";
import { FlyingPoints } from "./FlyingPoints";
import { Frame } from "./Frame";
import { useDevice, useHelp, useHint, useIsJustWon, useSeat, useShapes } from "./hooks";
import { looksOf, showsMoves } from "./looks";
import { MoveEntry } from "./MoveEntry";
import { MovesPanel } from "./MovesPanel";
import { Notices } from "./Notices";
import { Plate } from "./Plate";
import { PlayingTime } from "./PlayingTime";
import { useReaction } from "./reactions";
import { roundBefore } from "./recap";
import { isWonHere, livingArmies, type Sitting, youOf } from "./sitting";
import type { Telling } from "./telling";
import { useLookBack } from "./useLookBack";
import { useMateHold } from "./useMateHold";
import { useMoves } from "./useMoves";

interface Props extends Sitting {
  /** `Notice`s of the caller's own, such as who is away. */
  notices?: ComponentChildren;
  /** More buttons for the menu. */
  menu?: ComponentChildren;
  /** A word on an army's row, such as that its player is away. */
  note?: (army: number) => ComponentChildren;
  /** Stands in place of the result's Rematch button. */
  rematch?: ComponentChildren;
  /** Opens the result with a better way on than a rematch. */
  onward?: ComponentChildren;
  /** What more there is to say of the result. */
  afterword?: ComponentChildren;
  /** Drawn on the board, as a move on its way is. */
  shapes?: Shape[];
  /** More buttons beside those of the match. */
  tools?: ComponentChildren;
  /** With it, a finger draws instead of moving. */
  pen?: Shape["colour"];
  /** Hears what the player has drawn. */
  onDrawn?: (shapes: Shape[]) => void;
}

const noReach = async () => [];

/** A match in play. What it offers follows from what the state and the port allow. */
export function Table(props: Props) {
  const { notices, menu, note, rematch, onward, afterword, shapes = [], state, port } = props;
  const sitting = { state, port };
  const { scene } = state;
  const camera = useMemo(() => new Camera(), []);
  const [seat, rotate] = useSeat(state);
  const hint = useHint(sitting);
  const help = useHelp(sitting);
  const { onMove, premove, cancel } = useMoves(sitting);
  const [drawn, draw] = useShapes(state, props.onDrawn);
  const lookBack = useLookBack(sitting);
  const [mate, releaseMate] = useMateHold(state);
  const reaction = useReaction(state);
  const isJustWon = useIsJustWon(state);
  const showsPanels = useSignal(false);
  useDevice(sitting);

  const geometry = geometryOf(scene.board);
  if (!geometry) return null;
  const flat = preferences.tableMode.value;
  const round = state.canMove ? roundBefore(state.history, scene.turn) : undefined;
  const telling: Telling = { advice: hint.advice, help, round, lookBack, mate, releaseMate };
  // A hint is about the present position, so that is where it is shown.
  const onHint = () => {
    lookBack.leave();
    releaseMate();
    hint.ask();
  };
  const plates = state.seats.map((_, index) => (
    <AfterPaint key={index}>
      <Plate {...sitting} {...{ telling, onHint }} army={index + 1} />
    </AfterPaint>
  ));
  const earlier = lookBack.shown?.scene ?? mate;
  const { pieces, lastMoves, checks: allChecks } = earlier ?? scene;
  // The crosses round a mated king explain a loss. Over a win they would look like mistakes.
  const checks =
    youOf(state) && isWonHere(state)
      ? allChecks.map((check) => ({ ...check, barred: [] }))
      : allChecks;
  const picture: Picture = {
    ...{ ...looksOf(geometry), seat, pieces, lastMoves, checks },
    ...(!earlier && { arrow: premove?.arrow ?? hint.arrow, loose: help?.loose }),
    shapes: earlier ? [] : [...shapes, ...drawn],
    facingSeats: flat,
    plate: flat ? (army) => plates[army - 1] : undefined,
  };
  const living = livingArmies(state);
  const onDismiss = () => {
    if (lookBack.shown) return lookBack.leave();
    if (mate) return releaseMate();
    cancel();
    draw([]);
  };
  const over = Boolean(scene.result) && !mate;
  const bare = flat && !showsPanels.value && !over;
  const paused = state.pauses.whole && !scene.result;
  return (
    <Frame
      class={`playing${bare ? " bare" : ""}${over ? " over" : ""}`}
      picture={picture}
      showsMoves={showsMoves.value && !bare}
      filler={
        <AfterPaint>
          <Aside state={state} reaction={mate ? undefined : reaction} />
        </AfterPaint>
      }
    >
      <AfterPaint>
        <Banner
          {...{ state, telling }}
          time={!bare && <PlayingTime state={state} />}
          tool={flat && !bare && !over && <MenuToggle of={showsPanels} />}
        />
      </AfterPaint>
      <div class={paused ? "stage paused" : "stage"}>
        <PlayBoard
          {...picture}
          {...{ camera, onMove, onDismiss }}
          label={t(
            "{board} board. The arrow keys choose a square, Enter picks or moves a piece, and Escape lets go. Page Up looks back.",
            { board: boardTitle(scene.board) },
          )}
          {...(earlier
            ? { legal: NO_MOVES, reach: noReach }
            : {
                legal: state.canMove ? scene.legal : NO_MOVES,
                reach: port.reach,
                premovers: living.length === 1 && living[0] !== scene.turn ? living : undefined,
                help,
                pen: props.pen,
                onDraw: (all) => draw(all.filter((shape) => !shapes.includes(shape))),
              })}
          onStep={lookBack.step}
          confirm={preferences.confirmMoves.value}
          autoQueen={preferences.autoQueen.value}
        />
      </div>
      <AfterPaint>
        <Notices {...sitting} />
        {notices}
        {premove && (
          <Notice
            urgency="offer"
            kind="premove"
            answerable
            text={t("{move} will be played on your turn.", { move: premove.text })}
          >
            <Button onClick={cancel}>{t("Cancel")}</Button>
          </Notice>
        )}
        <Armies
          {...sitting}
          {...{ over, note, rematch, onward, afterword, reaction }}
          onShow={lookBack.seek}
        />
        {!bare && <MovesPanel state={state} lookBack={lookBack} />}
        {living.length > 0 && <MoveEntry {...sitting} />}
        {bare && (
          <div class="table-corner">
            <PlayingTime state={state} />
            <MenuToggle of={showsPanels} />
          </div>
        )}
        <Actions {...sitting} {...{ lookBack, onHint, menu }}>
          <ViewTool {...{ geometry, camera }} onRotate={rotate} />
          {props.tools}
        </Actions>
        {isJustWon && over && <Cheer icon={Trophy} />}
        <FlyingPoints scene={scene} />
        <Announcer state={state} />
      </AfterPaint>
    </Frame>
  );
}
