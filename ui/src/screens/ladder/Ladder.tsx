import "./ladder.css";
import { Check, Swords } from "lucide";
import { useEffect, useRef, useState } from "preact/hooks";
import { boards, boardTitle } from "../../backend";
import { cast } from "../../backend/cast";
import { players } from "../../backend/players";
import type { CharacterView, Ladder as Climb } from "../../bindings";
import { Button, Choice, go, Icon, Page, report, useAnswer } from "../../kit";
import { preferences } from "../../preferences";
import { countOf } from "../../words";
import { PlayerChip } from "../players/PlayerChip";
import { familyName } from "../players/words";
import { Badge } from "./Badge";
import { startChallenge } from "./challenge";
import { PORTRAITS } from "./characters";

interface RungProps {
  character: CharacterView;
  rung: number;
  ladder: Climb;
}

function Rung({ character: { name, rating }, rung, ladder }: RungProps) {
  const { board, climbed } = ladder;
  const state = rung < climbed ? "beaten" : rung === climbed ? "next" : "later";
  const item = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (state === "next") item.current?.scrollIntoView({ block: "nearest" });
  }, [state]);
  const play = () =>
    startChallenge(preferences.player.value, { board, rung }).then(() => go("table"), report);
  return (
    <li ref={item} class={`card rung ${state}`}>
      <Badge name={name} />
      <div class="field-words">
        <h2>
          {name} {state === "beaten" && <Icon of={Check} />}
        </h2>
        <span>{PORTRAITS[name]?.line}</span>
        <span class="muted">
          {state === "beaten" && "Beaten · "}
          {rating}
        </span>
      </div>
      {state !== "later" && (
        <Button
          kind={state === "next" ? "primary" : "plain"}
          icon={Swords}
          label={`Play ${name}`}
          onClick={play}
        >
          {state === "next" && "Play"}
        </Button>
      )}
    </li>
  );
}

function terms({ board, rating, matches }: Climb): string {
  const isCrowded = (boards.find(({ id }) => id === board)?.armies ?? 0) > 2;
  const goal = isCrowded
    ? `Finish ahead of an opponent in a race on ${boardTitle(board)} to open the next.`
    : "Beat an opponent to open the next.";
  const rated = countOf(matches, "rated match", "rated matches");
  return rating === null ? goal : `${goal} Your rating here is ${rating}, from ${rated}.`;
}

/** The characters as a ladder, for each family of boards. */
export function Ladder() {
  const name = preferences.player.value;
  const { value: player, fault } = useAnswer(() => players.one(name), name);
  const [chosen, choose] = useState<string>();
  const ladder = player?.ladders.find(({ board }) => board === (chosen ?? player.next.board));
  return (
    <Page title="Opponents" class="ladder stack" actions={<PlayerChip />}>
      {fault && <p class="card fault">{fault}</p>}
      {player && ladder && (
        <>
          <Choice
            label="Boards"
            options={player.ladders.map(({ board, family }) => [board, familyName(family)])}
            value={ladder.board}
            onChange={choose}
          />
          <p>{terms(ladder)}</p>
          <ol class="rungs">
            {cast.map((character, rung) => (
              <Rung key={character.name} {...{ character, rung, ladder }} />
            ))}
          </ol>
          <p class="muted">
            New match can seat any of them, on any board.
            {ladder.board === "classic" &&
              " Their ratings are approximate, measured against Stockfish’s UCI_Elo settings."}
          </p>
        </>
      )}
    </Page>
  );
}
