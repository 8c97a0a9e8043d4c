import "./table.css";
import "./playing.css";
import { useSignal } from "@preact/signals";
import { Play } from "lucide";
import { type ComponentChildren, Fragment } from "preact";
import { useMemo } from "preact/hooks";
import { boardTitle, geometryOf } from "../../backend";
import type { MoveView } from "../../bindings";
import { Camera, type Picture, PlayBoard, type Shape } from "../../board";
import { Button } from "../../kit";
import { preferences } from "../../preferences";
import { Actions } from "./Actions";
import { Announcer } from "./Announcer";
import { Banner } from "./Banner";
import { BoardTools, CornerTools, MovesToggle } from "./BoardTools";
import { Frame } from "./Frame";
import { useAfterPaint, useDevice, useHelp, useHint, useSeat, useShapes } from "./hooks";
import { looksOf } from "./looks";
import { Notice } from "./Notice";
import { Panels } from "./Panels";
import { Plate } from "./Plate";
import { roundBefore } from "./recap";
import { livingArmies, type Sitting, sends, type Telling } from "./sitting";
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
  /** Ends the result. */
  afterword?: ComponentChildren;
  /** Drawn on the board, as a move on its way is. */
  shapes?: Shape[];
}

const NO_MOVES: MoveView[] = [];
const noReach = async () => [];

function PausedVeil({ state, port }: Sitting) {
  if (!state.pauses.whole || state.scene.result) return null;
  return (
    <div class="veil">
      <div class="card stack">
        <h2>Match paused</h2>
        {state.owner && (
          <Button
            kind="primary"
            icon={Play}
            onClick={sends(port, { type: "pause", paused: false })}
          >
            Resume the match
          </Button>
        )}
      </div>
    </div>
  );
}

/** A match in play. What it offers follows from what the state and the port allow. */
export function Table({ notices, menu, note, rematch, afterword, shapes = [], ...sitting }: Props) {
  const { state, port } = sitting;
  const { scene } = state;
  // The panels follow a frame behind, so that a move is on the board without waiting for them.
  const aside = { state: useAfterPaint(state), port };
  const camera = useMemo(() => new Camera(), []);
  const [seat, rotate] = useSeat(state);
  const hint = useHint(sitting);
  const help = useHelp(sitting);
  const { onMove, premove, cancel } = useMoves(sitting);
  const [drawn, draw] = useShapes(state);
  const lookBack = useLookBack(sitting);
  const [mate, releaseMate] = useMateHold(state);
  const showsMoves = useSignal(false);
  const showsPanels = useSignal(false);
  useDevice(sitting);
  const flat = preferences.tableMode.value;
  // Preact skips an element that it is handed again, so the frame of a move spends nothing on these.
  const [banner, panels, plates] = useMemo(() => {
    const { canMove, history, scene, seats } = aside.state;
    const round = canMove ? roundBefore(history, scene.turn) : undefined;
    const telling: Telling = { advice: hint.advice, help, round, lookBack, mate, releaseMate };
    const onTyping = () => {
      showsMoves.value = true;
      showsPanels.value = true;
    };
    return [
      <Banner key="banner" state={aside.state} telling={telling} />,
      <Fragment key="panels">
        <Panels {...aside} {...{ telling, note, rematch, afterword, onTyping }}>
          {notices}
          {premove && (
            <Notice kind="premove" text={`${premove.text} will be played on your turn.`}>
              <Button onClick={cancel}>Cancel</Button>
            </Notice>
          )}
        </Panels>
        <Actions {...aside} onHint={hint.ask}>
          {menu}
        </Actions>
        <Announcer state={aside.state} />
      </Fragment>,
      seats.map((_, index) => (
        <Plate key={index} {...aside} army={index + 1} telling={telling} onHint={hint.ask} />
      )),
    ] as const;
  }, [
    aside.state,
    hint.advice,
    help,
    lookBack.shown,
    mate,
    premove,
    notices,
    menu,
    note,
    rematch,
    afterword,
  ]);

  const geometry = geometryOf(scene.board);
  if (!geometry) return null;
  const earlier = lookBack.shown?.scene ?? mate;
  const { pieces, lastMoves, checks } = earlier ?? scene;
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
  const over = scene.result && !mate;
  const bare = flat && !showsPanels.value && !over;
  const kind = `playing${bare ? " bare" : ""}${over ? " over" : ""}`;
  return (
    <Frame class={kind} picture={picture} showsMoves={showsMoves.value}>
      {banner}
      <div class="stage">
        <PlayBoard
          {...picture}
          {...{ camera, onMove, onDismiss }}
          label={`${boardTitle(scene.board)} board. Arrow keys move the cursor, Enter picks or moves, Escape clears. Page Up looks back.`}
          {...(earlier
            ? { legal: NO_MOVES, reach: noReach }
            : {
                legal: state.canMove ? scene.legal : NO_MOVES,
                reach: port.reach,
                premovers: living.length === 1 && living[0] !== scene.turn ? living : undefined,
                help,
                onDraw: (all) => draw(all.filter((shape) => !shapes.includes(shape))),
              })}
          onStep={lookBack.step}
          confirm={preferences.confirmMoves.value}
          autoQueen={preferences.autoQueen.value}
        />
        <CornerTools geometry={geometry} panels={flat && !over ? showsPanels : undefined} />
        <PausedVeil {...sitting} />
      </div>
      <BoardTools board={scene.board} camera={camera} onRotate={rotate}>
        <MovesToggle of={showsMoves} />
      </BoardTools>
      {panels}
    </Frame>
  );
}
