// What the table offers a person: a won match, a new army, or the lesson on a new board.

import { BookOpen, X } from "lucide";
import { useEffect, useState } from "preact/hooks";
import { boardTitle } from "../../backend";
import { armyName, Button, Emblem, go } from "../../kit";
import { preferences } from "../../preferences";
import { listOf, playerName } from "../../words";
import { Notice } from "./Notice";
import { livingArmies, type Sitting, sends, soleArmy } from "./sitting";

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
      weighty
      kind={`army-${resigning}`}
      text={`${names} offer${losers[1] ? "" : "s"} to resign.`}
    >
      {army && (
        <>
          <Button kind="primary" onClick={answer(army, true)}>
            Accept
          </Button>
          <Button onClick={answer(army, false)}>Play it out</Button>
        </>
      )}
    </Notice>
  );
}

export function Takeover({ state, port }: Sitting) {
  const [content, setContent] = useState<number[]>([]);
  const from = state.unseated.find((army) => !content.includes(army));
  const free = state.scene.active.filter((army) => state.seats[army - 1]?.level);
  if (!from || free.length === 0) return null;
  const who = soleArmy(state) === from ? "You" : playerName(state.seats, from);
  return (
    <Notice weighty kind={`army-${from}`} text={`${who} can play on with an AI’s army.`}>
      {free.map((army) => (
        <Button
          key={army}
          label={`Take over ${armyName(army)}`}
          onClick={sends(port, { type: "take-over", from, army })}
        >
          <Emblem army={army} />
          {armyName(army)}
        </Button>
      ))}
      <Button kind="quiet" onClick={() => setContent([...content, from])}>
        No, thanks
      </Button>
    </Notice>
  );
}

/** It stands until it is answered, or someone at this device has moved. */
export function LessonOffer({ state }: Pick<Sitting, "state">) {
  const { board } = state.scene;
  const { knownBoards } = preferences;
  const known = knownBoards.value.includes(board);
  const learn = () => {
    knownBoards.value = [...knownBoards.value, board];
  };
  const moved =
    !known &&
    state.history.some(({ told }) => told.type === "move" && state.yours.includes(told.army));
  useEffect(() => {
    if (moved) learn();
  }, [moved]);
  if (known || moved || livingArmies(state).length === 0) return null;
  const open = () => {
    learn();
    go("guide", board);
  };
  return (
    <Notice
      kind="lesson-offer"
      text={`New to ${board === "classic" ? "chess" : boardTitle(board)}?`}
    >
      <Button icon={BookOpen} onClick={open}>
        Lesson
      </Button>
      <Button kind="quiet" icon={X} label="No lesson" onClick={learn} />
    </Notice>
  );
}
