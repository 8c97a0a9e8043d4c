// Where an invitation leads. Its address holds the invitation's text, after a table if it has one.

import "./room.css";
import { LogIn } from "lucide";
import { useEffect, useMemo, useState } from "preact/hooks";
import { room, TABLE_SCREEN } from "../../backend/room";
import { isFinal } from "../../backend/room/connection";
import { chooseName, guestName, hasChosenName } from "../../backend/room/guestName";
import { clientAt, moveTo, readInvitation } from "../../backend/room/local";
import type { Invitation } from "../../bindings";
import { Button, back, messageOf, Page, replace, report, useAnswer } from "../../kit";
import { t } from "../../language";
import { preference } from "../../preferences";
import { mayLeaveRoom } from "./Leaving";
import { RELAY_WORDS } from "./RelayField";
import { wantsSeatAt } from "./Waiting";

const hasJoined = preference("hasJoinedByInvitation", false);

function FirstTime() {
  const [name, setName] = useState(guestName.value);
  const join = (event: Event) => {
    event.preventDefault();
    chooseName(name.trim());
    hasJoined.value = true;
  };
  return (
    <form class="card stack" onSubmit={join}>
      <h2>{t("A friend has invited you to play.")}</h2>
      <label class="name-field">
        <b>{t("Your name")}</b>
        <input
          class="input"
          maxLength={40}
          autocomplete="nickname"
          spellcheck={false}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </label>
      <p class="muted">{t(RELAY_WORDS)}</p>
      <Button kind="primary" type="submit" icon={LogIn}>
        {t("Join")}
      </Button>
    </form>
  );
}

interface Props {
  invitation: Invitation;
  text: string;
  table?: string;
}

function goInside(table?: string) {
  wantsSeatAt.value = table;
  if (table) replace(TABLE_SCREEN, table);
  else replace("room");
}

/** The room that the page is in is left only once the new one has answered. */
function Knocking({ invitation, text, table }: Props) {
  const client = useMemo(
    () => clientAt({ place: { type: "invited", invitation }, invitation: text }),
    [],
  );
  useEffect(() => {
    const before = room.peek();
    if (before?.place.type === "own" && before.invitation.peek() === text) return goInside(table);
    let isWanted = true;
    const enter = async () => {
      const isSameHost =
        before?.place.type === "invited" && before.place.invitation.host === invitation.host;
      if (!isSameHost && !(await mayLeaveRoom())) return back();
      if (isWanted) void client.connection.open();
      await client.connection.whenOnline();
      await moveTo(client);
      goInside(table);
    };
    enter().catch(report);
    return () => {
      isWanted = false;
      if (room.peek() !== client) client.connection.close();
    };
  }, []);
  const fault = client.connection.fault.value;
  return (
    <section class="card stack" role="status">
      {!isFinal(fault) && <h2>{t("Looking for your friend…")}</h2>}
      {fault !== undefined && <p class="fault">{messageOf(fault)}</p>}
    </section>
  );
}

export function Join({ argument }: { argument: string }) {
  const parts = argument.split("/");
  // A messenger may take the end of a sentence into the link.
  const text = (parts.pop() ?? "").replace(/[^\w]+$/, "");
  const read = async () => ({ text, invitation: await readInvitation(text) });
  const { value, fault } = useAnswer(read, text);
  const ready = !fault && value?.text === text ? value : undefined;
  const isKnown = hasJoined.value && hasChosenName();
  return (
    <Page title={t("Invitation")} class="room-doors">
      {fault && (
        <p class="card fault" role="alert">
          {fault}
        </p>
      )}
      {ready && (isKnown ? <Knocking key={argument} {...ready} table={parts[0]} /> : <FirstTime />)}
    </Page>
  );
}
