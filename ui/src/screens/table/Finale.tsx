import { Clapperboard, Plus, RotateCcw } from "lucide";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Outcome } from "../../bindings";
import { PieceIcon } from "../../board";
import { Button, Dialog, Emblem } from "../../kit";
import { countOf, fallWords, fullName, resultTitle, resultWords } from "../../words";
import { ranked } from "./Standings";
import type { Sitting } from "./sitting";

/** Long enough to see the last move land. */
const CURTAIN_MS = 1100;
const PLACES = ["1st", "2nd", "3rd", "4th", "5th", "6th"];

function Order({ state: { scene, seats } }: Sitting) {
  return (
    <ol class="order" aria-label="Finishing order">
      {ranked(scene, seats).map((army) => {
        const fall = scene.falls.find((fall) => fall.army === army);
        return (
          <li key={army}>
            <b class="place">{PLACES[(scene.places[army - 1] ?? 0) - 1]}</b>
            <Emblem army={army} />
            <span class="field-words">
              <b>{fullName(seats, army)}</b>
              {fall && seats.length > 2 && <span class="muted">{fallWords(fall, seats)}</span>}
            </span>
            {seats.length > 2 && (
              <span class="total">{countOf(scene.scores[army - 1]?.points ?? 0, "point")}</span>
            )}
          </li>
        );
      })}
    </ol>
  );
}

function Next({ port }: Sitting) {
  return (
    <>
      {port.rematch && (
        <Button kind="primary" icon={RotateCcw} data-first onClick={port.rematch}>
          Rematch
        </Button>
      )}
      {port.replay && (
        <Button icon={Clapperboard} onClick={port.replay}>
          Replay
        </Button>
      )}
    </>
  );
}

function Curtain({ result, onClose, ...sitting }: Sitting & { result: Outcome; onClose(): void }) {
  const { scene, seats } = sitting.state;
  const { newMatch } = sitting.port;
  return (
    <Dialog title={resultTitle(result, seats)} onClose={onClose}>
      <div class="laurels">
        {(result.winners.length > 0 ? result.winners : scene.active).map((army) => (
          <PieceIcon key={army} {...{ role: "king", army }} />
        ))}
      </div>
      <p>{resultWords(result, scene, seats)}</p>
      <Order {...sitting} />
      <div class="row spread">
        <Next {...sitting} />
        {newMatch && <Button icon={Plus} label="New match" onClick={newMatch} />}
      </div>
    </Dialog>
  );
}

/** The final screen. It opens by itself when a match ends, and can be put aside to see the board. */
export function Finale(sitting: Sitting) {
  const { result } = sitting.state.scene;
  const [open, setOpen] = useState(false);
  const sawPlay = useRef(false);
  useEffect(() => {
    sawPlay.current ||= !result;
    setOpen(false);
    const timer =
      result && sawPlay.current ? setTimeout(() => setOpen(true), CURTAIN_MS) : undefined;
    return () => clearTimeout(timer);
  }, [result === null]);
  if (!result) return null;
  return (
    <div class="row spread finale">
      <Next {...sitting} />
      <Button onClick={() => setOpen(true)}>Result</Button>
      {open && <Curtain {...sitting} result={result} onClose={() => setOpen(false)} />}
    </div>
  );
}
