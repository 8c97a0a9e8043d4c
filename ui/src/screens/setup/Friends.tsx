// What Setup adds when a seat is a friend's.

import { room } from "../../backend/room";
import { inviteFriends } from "../../backend/room/local";
import { t } from "../../language";
import { mayLeaveRoom } from "../room/Leaving";
import { RELAY_WORDS, RelayField } from "../room/RelayField";
import type { Way } from "./Setup";
import { TableFold } from "./TableFold";
import { type Chosen, openTable, tableTerms } from "./tables";

export function withFriendsWay(): Way {
  return {
    verb: t("Invite"),
    allowsHelp: tableTerms.value.assist,
    fields: <p class="muted">{t(RELAY_WORDS)}</p>,
    cards: (
      <TableFold>
        <RelayField />
      </TableFold>
    ),
  };
}

export async function beginWithFriends(chosen: Chosen) {
  if (room.peek()?.place.type !== "own" && !(await mayLeaveRoom())) return;
  await openTable(await inviteFriends(), chosen, true);
}
