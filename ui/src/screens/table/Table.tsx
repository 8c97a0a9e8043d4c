import "./table.css";
import { useSignal } from "@preact/signals";
import { Play } from "lucide";
import { type ComponentChildren, Fragment } from "preact";
import { useMemo } from "preact/hooks";
import { boardTitle, geometryOf } from "../../backend";
import type { MoveView } from "../../bindings";
import { Camera, type Picture, PlayBoard } from "../../board";
import { Button } from "../../kit";
import { preferences, setter } from "../../preferences";
import { Actions } from "./Actions";
import { Announcer } from "./Announcer";
import { Banner } from "./Banner";
import { BoardTools, MovesToggle } from "./BoardTools";
import { Frame } from "./Frame";
import { useAfterPaint, useDevice, useHint, useMoves, useSeat } from "./hooks";
import { Notice } from "./Notice";
import { Panels } from "./Panels";
import { Plate } from "./Plate";
import { livingArmies, type Sitting, sends } from "./sitting";

interface Props extends Sitting {
  /** `Notice`s of the caller's own, such as who is away. */
  notices?: ComponentChildren;
  /** More buttons for the menu. */
  menu?: ComponentChildren;
  /** A word on an army's row, such as that its player is away. */
  note?: (army: number) => ComponentChildren;
}

const NO_MOVES: MoveView[] = [];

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
export function Table({ notices, menu, note, ...sitting }: Props) {
  const { state, port } = sitting;
  const { scene } = state;
  // The panels follow a frame behind, so that a move is on the board without waiting for them.
  const aside = { state: useAfterPaint(state), port };
  const camera = useMemo(() => new Camera(), []);
  const [seat, rotate] = useSeat(state);
  const hint = useHint(sitting);
  const { onMove, premove, cancel } = useMoves(sitting);
  const showsMoves = useSignal(false);
  useDevice(sitting);
  // Preact skips an element that it is handed again, so the frame of a move spends nothing on these.
  const [banner, panels] = useMemo(
    () => [
      <Banner key="banner" state={aside.state} advice={hint.advice} />,
      <Fragment key="panels">
        <Panels {...aside} note={note} onTyping={() => setter(showsMoves)(true)}>
          {notices}
          {premove && (
            <Notice text={`${premove.text} will be played on your turn.`}>
              <Button onClick={cancel}>Cancel</Button>
            </Notice>
          )}
        </Panels>
        <Actions {...aside} onHint={hint.ask}>
          {menu}
        </Actions>
        <Announcer state={aside.state} />
      </Fragment>,
    ],
    [aside.state, hint.advice, premove, notices, menu, note],
  );

  const geometry = geometryOf(scene.board);
  if (!geometry) return null;
  const flat = preferences.tableMode.value;
  const { pieces, lastMoves, checks } = scene;
  const picture: Picture = {
    ...{ geometry, seat, pieces, lastMoves, checks },
    arrow: premove?.arrow ?? hint.arrow,
    facingSeats: flat,
    coordinates: preferences.coordinates.value,
    plate: flat ? (army) => <Plate state={state} army={army} /> : undefined,
  };
  const living = livingArmies(state);
  return (
    <Frame picture={picture} showsMoves={showsMoves.value}>
      {banner}
      <div class="stage">
        <PlayBoard
          {...picture}
          {...{ camera, onMove }}
          label={`${boardTitle(scene.board)} board. Arrow keys move the cursor, Enter picks or moves, Escape clears.`}
          legal={state.canMove ? scene.legal : NO_MOVES}
          premovers={!state.owner && living.length === 1 ? living : undefined}
          reach={port.reach}
          confirm={preferences.confirmMoves.value}
        />
        <PausedVeil {...sitting} />
      </div>
      <BoardTools camera={camera} onRotate={rotate}>
        <MovesToggle of={showsMoves} />
      </BoardTools>
      {panels}
    </Frame>
  );
}
