// What the table offers a person who could otherwise only wait: a won match, or a new army.

import { useState } from "preact/hooks";
import { armyName, Button, Emblem } from "../../kit";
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
    <Notice kind={`army-${resigning}`} text={`${names} offer${losers[1] ? "" : "s"} to resign.`}>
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
    <Notice kind={`army-${from}`} text={`${who} can play on with an AI’s army.`}>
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
