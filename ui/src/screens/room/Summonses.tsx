// Calls a seated player back to a match, from whichever screen is shown.

import "./room.css";
import { useEffect } from "preact/hooks";
import { boardTitle } from "../../backend";
import { ASIDES, room, TABLE_SCREEN } from "../../backend/room";
import type { RoomClient } from "../../backend/room/client";
import type { Summons } from "../../bindings";
import { Button, Emblem, go, route } from "../../kit";
import { hasNoticePlace, Notice } from "../../kit/notices";
import { t } from "../../language";
import { livingArmies } from "../table/sitting";
import { Countdown } from "./Countdown";
import { alertPlayer } from "./TurnSign";
import { fateWords } from "./words";

/** In Settings and the guide a guest stays at the table, so the room itself does not call. */
function fromAside({ watched }: RoomClient): Summons[] {
  if (!ASIDES.includes(route.value.screen) || !watched?.match || watched.match.owner) return [];
  const { id, terms } = watched.status.summary;
  const [army] = livingArmies(watched.match);
  if (!army) return [];
  const absence = { army, graceMs: null, replaced: false };
  const yourTurn = army === watched.match.scene.turn;
  return [{ table: id, board: terms.board, forfeit: terms.forfeit, absence, yourTurn }];
}

function headline({ board, absence, yourTurn }: Summons) {
  if (absence.replaced)
    return t("An AI is playing your {board} match for you.", { board: boardTitle(board) });
  return yourTurn
    ? t("It is your turn in your {board} match.", { board: boardTitle(board) })
    : t("The others are playing your {board} match.", { board: boardTitle(board) });
}

function Call({ summons, arrived }: { summons: Summons; arrived: number }) {
  const { table, absence, forfeit, yourTurn } = summons;
  useEffect(() => {
    if (yourTurn) alertPlayer();
  }, [yourTurn]);
  const wayBack = (
    <Button kind="primary" onClick={() => go(TABLE_SCREEN, table)}>
      {t("To the table")}
    </Button>
  );
  if (hasNoticePlace.value) {
    return (
      <Notice urgency="warning" text={headline(summons)}>
        {absence.graceMs !== null && <Countdown until={arrived + absence.graceMs} />}
        {wayBack}
      </Notice>
    );
  }
  return (
    <div class="summons">
      <Emblem army={absence.army} />
      <p>
        <b>{headline(summons)}</b>{" "}
        {absence.graceMs !== null && (
          <>
            {fateWords(forfeit)} <Countdown until={arrived + absence.graceMs} />
          </>
        )}
      </p>
      {wayBack}
    </div>
  );
}

export function Summonses() {
  const client = room.value;
  if (!client || client.stopped.value) return null;
  const { screen, argument } = route.value;
  const { tables, arrived } = client.missed.value;
  const elsewhere = tables.filter(({ table }) => screen !== TABLE_SCREEN || table !== argument);
  const calls = [...fromAside(client), ...elsewhere].map((summons) => (
    <Call key={summons.table} summons={summons} arrived={arrived} />
  ));
  if (calls.length === 0 || hasNoticePlace.value) return calls;
  return (
    <aside class="summonses" aria-label={t("Your matches in the room")}>
      <div role="alert">{calls}</div>
    </aside>
  );
}
