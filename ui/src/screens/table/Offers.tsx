// What the table offers a person: a won match, a new army, or the lesson on a new board.

import { BookOpen, FastForward, RotateCcw } from "lucide";
import { useEffect, useState } from "preact/hooks";
import { boardTitle, builtInBoard } from "../../backend";
import { armyName, Button, Dialog, Emblem, go } from "../../kit";
import { Notice } from "../../kit/notices";
import { t } from "../../language";
import { learnBoard, preferences } from "../../preferences";
import { about, listOf, playerName } from "../../words";
import { hurry, mayHurry } from "./pace";
import { livingArmies, type Sitting, sends, youOf } from "./sitting";

export function Resignation({ state, port }: Sitting) {
  const { resigning, scene, seats } = state;
  if (!resigning) return null;
  const team = scene.scores[resigning - 1]?.team;
  const losers = scene.active.filter(
    (army) => army === resigning || (team && scene.scores[army - 1]?.team === team),
  );
  const names = listOf(losers.map((army) => playerName(seats, army)));
  const [army] = livingArmies(state);
  const answer = (army: number, accepted: boolean) =>
    sends(port, { type: "answer-resignation", army, accepted });
  return (
    <Notice
      urgency={army ? "question" : "status"}
      weighty
      answerable={army !== undefined}
      kind={`army-${resigning}`}
      text={t(losers[1] ? "{names} offer to resign." : "{name} offers to resign.", {
        names,
        name: names,
      })}
    >
      {army && (
        <>
          <Button kind="primary" onClick={answer(army, true)}>
            {t("Accept")}
          </Button>
          <Button onClick={answer(army, false)}>{t("Play on")}</Button>
        </>
      )}
    </Notice>
  );
}

/** All that a fallen person can do next. */
function WhatNow({ from, onClose, ...sitting }: Sitting & { from: number; onClose: () => void }) {
  const { state, port } = sitting;
  const closing = (run: () => void) => () => {
    onClose();
    run();
  };
  return (
    <Dialog title={t("What now?")} onClose={onClose}>
      <p>{t("Play on with another army:")}</p>
      <div class="menu">
        {state.freeArmies.map((army) => (
          <Button
            key={army}
            label={t("Take over {army}", { army: armyName(army) })}
            onClick={closing(sends(port, { type: "take-over", from, army }))}
          >
            <Emblem army={army} />
            {playerName(state.seats, army)}
          </Button>
        ))}
      </div>
      {mayHurry(sitting) && (
        <>
          <p>{t("Or be done with this match:")}</p>
          <div class="menu">
            <Button icon={FastForward} onClick={closing(() => hurry(sitting))}>
              {t("Finish quickly")}
            </Button>
            {port.rematch && (
              <Button icon={RotateCcw} onClick={closing(port.rematch)}>
                {t("Start again")}
              </Button>
            )}
          </div>
        </>
      )}
    </Dialog>
  );
}

/** Asks the person who fell last first. */
export function Takeover(sitting: Sitting) {
  const { scene, seats, unseated, freeArmies, awaitsChoice } = sitting.state;
  const [choosing, setChoosing] = useState(false);
  const from = scene.falls.findLast(({ army }) => unseated.includes(army))?.army ?? unseated[0];
  if (!from || freeArmies.length === 0) return null;
  const text = t(
    awaitsChoice
      ? "{who, select, you {You are out. What now?} other {{name} is out. What now?}}"
      : "{who, select, you {You can play on with an AI’s army.} other {{name} can play on with an AI’s army.}}",
    about(seats, from, youOf(sitting.state)),
  );
  return (
    <>
      <Notice
        urgency={awaitsChoice ? "question" : "offer"}
        weighty
        answerable
        kind={`army-${from}`}
        text={text}
      >
        <Button kind="primary" onClick={() => setChoosing(true)}>
          {t("Choose…")}
        </Button>
        <Button onClick={sends(sitting.port, { type: "watch", army: from })}>{t("Watch")}</Button>
      </Notice>
      {choosing && <WhatNow {...sitting} from={from} onClose={() => setChoosing(false)} />}
    </>
  );
}

/** It stands until it is answered, or someone at this device has moved. */
export function LessonOffer({ state }: Pick<Sitting, "state">) {
  const { board } = state.scene;
  const known = preferences.knownBoards.value.includes(board) || !builtInBoard(board);
  const learn = () => learnBoard(board);
  const moved =
    !known &&
    state.history.some(({ told }) => told.type === "move" && state.yours.includes(told.army));
  useEffect(() => {
    if (moved) learn();
  }, [moved]);
  if (known || moved || livingArmies(state).length === 0) return null;
  const open = () => {
    learn();
    go("guide", board === "classic" ? "rook" : board);
  };
  return (
    <Notice
      urgency="tip"
      kind="lesson-offer"
      onClose={learn}
      text={
        board === "classic"
          ? t("New to chess?")
          : t("New to {board}?", { board: boardTitle(board) })
      }
    >
      <Button icon={BookOpen} onClick={open}>
        {t("Learn")}
      </Button>
    </Notice>
  );
}
