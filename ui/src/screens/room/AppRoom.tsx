// The way into rooms: hosting one, or joining another's.

import "./room.css";
import { DoorOpen, LogIn, Power, RadioTower, UserPlus } from "lucide";
import { useState } from "preact/hooks";
import { library } from "../../backend/library";
import { JOIN_SCREEN, room, TABLE_SCREEN } from "../../backend/room";
import { readAddress } from "../../backend/room/address";
import { keptId } from "../../backend/room/collecting";
import {
  canHostOnNetwork,
  hosted,
  hostOnNetwork,
  joinAddress,
  leaveRoom,
  networks,
  stopHosting,
} from "../../backend/room/local";
import type { Network } from "../../bindings";
import { DEFAULT_PORT } from "../../bindings/addresses";
import { Button, back, Field, go, messageOf, Page, report, Select, useAnswer } from "../../kit";
import { findLink } from "../../kit/links";
import { msg, t } from "../../language";
import { preference } from "../../preferences";
import { factsOf } from "../../words";
import { LocalSettings } from "../local";
import { openReview } from "../replay/open";
import { Fold } from "../setup/Fold";
import { WITH_FRIENDS } from "../setup/NewMatch";
import { Join } from "./Join";
import { mayLeaveRoom } from "./Leaving";
import { Lobby } from "./Lobby";
import { RelayField } from "./RelayField";
import { RoomSettings, roomScreens } from "./screens";

const PORT = msg("Port", "of a network address");

const chosenAddress = preference("hostAddress", "");
const chosenPort = preference("hostPort", DEFAULT_PORT);
const lastJoined = preference("joinAddress", "");

/** A form's handler, whether it is at work, and why it last failed. */
function useAttempt(work: () => Promise<unknown>) {
  const [busy, setBusy] = useState(false);
  const [fault, setFault] = useState<string>();
  const onSubmit = (event: Event) => {
    event.preventDefault();
    setBusy(true);
    setFault(undefined);
    work()
      .catch((error) => setFault(messageOf(error)))
      .finally(() => setBusy(false));
  };
  const alert = fault && (
    <p class="fault" role="alert">
      {fault}
    </p>
  );
  return { onSubmit, busy, alert };
}

const networkWords = ({ name, address, loopback }: Network) =>
  factsOf([address, loopback ? t("This device only") : name]);

function HostForm({ networks }: { networks: Network[] }) {
  const network = networks.find(({ address }) => address === chosenAddress.value) ?? networks[0];
  const address = network?.address ?? "";
  const { onSubmit, busy, alert } = useAttempt(() => hostOnNetwork(address, chosenPort.value));
  return (
    <form class="card stack" onSubmit={onSubmit}>
      <h2>{t("Host a room at home")}</h2>
      <p class="muted">
        {t(
          "Anyone on this network can join from a browser, with no internet. They cannot see your saved matches.",
        )}
      </p>
      <Field label={t("Network")}>
        <Select
          label={t("Network")}
          options={networks.map((each) => [each.address, networkWords(each)])}
          value={address}
          onChange={(chosen) => {
            chosenAddress.value = chosen;
          }}
        />
      </Field>
      <Field label={t(PORT)}>
        <input
          class="input"
          type="number"
          aria-label={t(PORT)}
          required
          min={1}
          max={65535}
          defaultValue={chosenPort.value}
          onInput={({ currentTarget }) => {
            if (currentTarget.validity.valid) chosenPort.value = currentTarget.valueAsNumber;
          }}
        />
      </Field>
      {alert}
      <Button type="submit" icon={RadioTower} disabled={busy || !network}>
        {t("Host a room")}
      </Button>
    </form>
  );
}

function JoinForm() {
  const [typed, setTyped] = useState(lastJoined.value);
  const { onSubmit, busy, alert } = useAttempt(async () => {
    const link = findLink(typed);
    if (link) return go(link.screen, link.argument);
    const { url, table } = readAddress(typed, canHostOnNetwork() ? "http" : "https");
    await joinAddress(url);
    lastJoined.value = url;
    if (table) go(TABLE_SCREEN, table);
  });
  return (
    <form class="card stack" onSubmit={onSubmit}>
      <h2>{t("Join a friend")}</h2>
      <p class="muted">{t("Paste their link, or type the address of their room.")}</p>
      <input
        class="input"
        dir="ltr"
        aria-label={t("A link or a room’s address")}
        inputMode="url"
        autocapitalize="off"
        spellcheck={false}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      {alert}
      <Button type="submit" icon={LogIn} disabled={busy || !typed.trim()}>
        {t("Join")}
      </Button>
    </form>
  );
}

function NetworkDoor() {
  const { value: found, fault } = useAnswer(networks);
  if (fault) return <p class="card fault">{fault}</p>;
  return found && canHostOnNetwork() ? <HostForm networks={found} /> : null;
}

function Doors() {
  return (
    <Page title={t("Play with friends")} class="room-doors">
      <section class="card stack">
        <h2>{t("Invite friends")}</h2>
        <p class="muted">
          {t(
            "Set up a match and send one link. Your friends can be anywhere, and need no account.",
          )}
        </p>
        <Button kind="primary" icon={UserPlus} onClick={() => go("setup", WITH_FRIENDS)}>
          {t("Invite friends")}
        </Button>
      </section>
      <JoinForm />
      <NetworkDoor />
      <Fold title={t("Advanced")} gist="">
        <RelayField />
      </Fold>
    </Page>
  );
}

function AppRoom() {
  const client = room.value;
  if (!client) return <Doors />;
  const [aside, isHost] = [hosted.value?.setAside, client.place.type === "own"];
  const warning =
    aside &&
    t("The room’s file was damaged, so the room starts empty. It is set aside as {aside}.", {
      aside,
    });
  const leave = async () => (await mayLeaveRoom()) && (isHost ? stopHosting() : leaveRoom());
  return (
    <Lobby client={client} onBack={back} warning={warning}>
      {isHost && !client.pageUrl.value && <NetworkDoor />}
      <Button
        kind={isHost ? "danger" : "plain"}
        icon={isHost ? Power : DoorOpen}
        onClick={() => leave().catch(report)}
      >
        {t(isHost ? "Stop the room" : "Leave the room")}
      </Button>
    </Lobby>
  );
}

function reviewOf(table: string, round: number) {
  const id = keptId(table, round);
  return id === undefined ? undefined : () => openReview(id);
}

const savePgn = (name: string, pgn: string) => library.save(name, new Blob([pgn]));

export const APP_ROOM_SCREENS = {
  room: AppRoom,
  [JOIN_SCREEN]: Join,
  ...roomScreens({ lobby: "room", savePgn, reviewOf }),
  settings: () => (room.value?.watched ? <RoomSettings /> : <LocalSettings />),
};
