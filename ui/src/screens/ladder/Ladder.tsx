import "./ladder.css";
import { Check, Swords } from "lucide";
import { useEffect, useRef, useState } from "preact/hooks";
import { boardTitle, builtInBoard } from "../../backend";
import { cast } from "../../backend/cast";
import type { Ladder as Climb, Seat } from "../../bindings";
import { CHARACTERS, characterOf, nameOf } from "../../characters";
import { Face } from "../../characters/Face";
import { Button, Choice, go, Icon, Page, report, useAnswer } from "../../kit";
import { t } from "../../language";
import { startChallenge } from "../players/begin";
import { PlayerChip } from "../players/PlayerChip";
import { present, presentId, refreshPlayers } from "../players/present";
import { familyName } from "../players/words";

interface RungProps {
  character: Seat;
  rung: number;
  ladder: Climb;
}

function stateOf(rung: number, { climbed, next }: Climb) {
  if (rung < climbed) return "beaten";
  return rung < next.rung ? "open" : rung === next.rung ? "next" : "later";
}

function Rung({ character, rung, ladder }: RungProps) {
  const [{ board }, state] = [ladder.next, stateOf(rung, ladder)];
  const [name, id] = [nameOf(character), characterOf(character)];
  const item = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (state === "next") item.current?.scrollIntoView({ block: "center" });
  }, [state]);
  const play = () => startChallenge(presentId(), { board, rung }).then(() => go("table"), report);
  const values = { rating: String(character.rating) };
  return (
    <li ref={item} class={`card rung ${state}`}>
      <Face seat={character} mood={state === "beaten" ? "beaten" : undefined} />
      <div class="field-words">
        <h2>
          {name} {state === "beaten" && <Icon of={Check} />}
        </h2>
        <span>{id && t(CHARACTERS[id].manner)}</span>
        <span class="muted">
          {t(state === "beaten" ? "Beaten · Rating {rating}" : "Rating {rating}", values)}
        </span>
      </div>
      {state !== "later" && (
        <Button
          kind={state === "next" ? "primary" : "plain"}
          icon={Swords}
          label={t("Play {name}", { name })}
          onClick={play}
        >
          {state === "next" && t("Play")}
        </Button>
      )}
    </li>
  );
}

function Terms({ next: { board }, rating, matches }: Climb) {
  const isCrowded = (builtInBoard(board)?.armies ?? 0) > 2;
  return (
    <p>
      {isCrowded
        ? t("Finish ahead of an opponent in a race on {board} to meet the next one.", {
            board: boardTitle(board),
          })
        : t("Beat an opponent to meet the next one.")}{" "}
      {rating !== null &&
        t(
          "Your rating here is {rating}, from {matches, plural, one {# rated match} other {# rated matches}}.",
          { rating: String(rating), matches },
        )}
    </p>
  );
}

/** The characters as a ladder, for each family of boards. */
export function Ladder() {
  const { fault } = useAnswer(refreshPlayers);
  const player = present.value;
  const [chosen, choose] = useState<string>();
  const ladder = player?.ladders.find(({ next }) => next.board === (chosen ?? player.next.board));
  return (
    <Page title={t("Opponents")} class="ladder stack" actions={<PlayerChip />}>
      {fault && <p class="card fault">{fault}</p>}
      {player && ladder && (
        <>
          <Choice
            label={t("Boards")}
            options={player.ladders.map(({ next, family }) => [next.board, familyName(family)])}
            value={ladder.next.board}
            onChange={choose}
          />
          <Terms {...ladder} />
          <ol class="rungs">
            {cast.map((character, rung) => (
              <Rung key={character.id} {...{ character, rung, ladder }} />
            ))}
          </ol>
          <p class="muted">{t("In a new match you can play any of them, on any board.")}</p>
        </>
      )}
    </Page>
  );
}
