// What Setup adds when a seat is a friend's.

import { room } from "../../backend/room";
import { inviteFriends } from "../../backend/room/local";
import { Choice, leaveFor } from "../../kit";
import { msg, t } from "../../language";
import { preference, setter } from "../../preferences";
import { beginByLinks } from "../links/begin";
import { mayLeaveRoom } from "../room/Leaving";
import { RELAY_WORDS, RelayField } from "../room/RelayField";
import type { Way } from "./Setup";
import { armiesWhere } from "./seating";
import { TableFold } from "./TableFold";
import { type Chosen, openTable, tableTerms } from "./tables";

const PACES = [
  [false, msg("Together, now")],
  [true, msg("A move a day")],
] as const;

const BY_LINKS_WORDS = msg("After each move you send a link, and they answer when they like.");

const byLinks = preference("friendsByLinks", false);

export function withFriendsWay(): Way {
  const fields = (
    <>
      <Choice
        label={t("With friends")}
        options={PACES}
        value={byLinks.value}
        onChange={setter(byLinks)}
      />
      <p class="muted">{t(byLinks.value ? BY_LINKS_WORDS : RELAY_WORDS)}</p>
    </>
  );
  if (byLinks.value) return { verb: t("Start match"), allowsHelp: false, isTimed: false, fields };
  const cards = (
    <TableFold>
      <RelayField />
    </TableFold>
  );
  return { verb: t("Invite"), allowsHelp: tableTerms.value.assist, fields, cards };
}

export async function beginWithFriends(chosen: Chosen) {
  if (byLinks.value) {
    const friends = armiesWhere(chosen.seats, ({ friend }) => friend);
    return beginByLinks(chosen.start, friends).then(() => leaveFor("table"));
  }
  if (room.peek()?.place.type !== "own" && !(await mayLeaveRoom())) return;
  await openTable(await inviteFriends(), chosen, true);
}
