// The way into rooms: hosting one, or joining another's.

import "./room.css";
import { DoorOpen, LogIn, RadioTower } from "lucide";
import { useState } from "preact/hooks";
import { library } from "../../backend/library";
import { room, TABLE_SCREEN } from "../../backend/room";
import { DEFAULT_PORT, readAddress } from "../../backend/room/address";
import { canHost, hosted, hostRoom, joinRoom, leaveRoom, networks } from "../../backend/room/local";
import type { Network } from "../../bindings";
import { Button, back, Field, go, messageOf, Page, Select, useAnswer } from "../../kit";
import { preference } from "../../preferences";
import { LocalSettings } from "../local";
import { Lobby } from "./Lobby";
import { StopRoom } from "./StopRoom";
import { RoomSettings, roomScreens } from "./screens";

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
  `${address} · ${loopback ? "this device only" : name}`;

function HostForm({ networks }: { networks: Network[] }) {
  const network = networks.find(({ address }) => address === chosenAddress.value) ?? networks[0];
  const address = network?.address ?? "";
  const { onSubmit, busy, alert } = useAttempt(() => hostRoom(address, chosenPort.value));
  return (
    <form class="card stack" onSubmit={onSubmit}>
      <h2>Host a room</h2>
      <p class="muted">
        Anyone on the network you choose can join from a browser, until you stop the room. They
        cannot reach your saved matches.
      </p>
      <Field label="Network">
        <Select
          label="Network"
          options={networks.map((each) => [each.address, networkWords(each)])}
          value={address}
          onChange={(chosen) => {
            chosenAddress.value = chosen;
          }}
        />
      </Field>
      <Field label="Port">
        <input
          class="input"
          type="number"
          aria-label="Port"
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
      <Button kind="primary" type="submit" icon={RadioTower} disabled={busy || !network}>
        Host a room
      </Button>
    </form>
  );
}

function JoinForm() {
  const [typed, setTyped] = useState(lastJoined.value);
  const { onSubmit, busy, alert } = useAttempt(async () => {
    const { url, table } = readAddress(typed, canHost() ? "http" : "https");
    await joinRoom(url);
    lastJoined.value = url;
    if (table) go(TABLE_SCREEN, table);
  });
  return (
    <form class="card stack" onSubmit={onSubmit}>
      <h2>Join a room</h2>
      <p class="muted">Give the address that its host shows, or a link to one of its tables.</p>
      <input
        class="input"
        aria-label="The room’s address"
        placeholder={canHost() ? `192.168.1.20:${DEFAULT_PORT}` : "https://chess.example.org"}
        inputMode="url"
        autocapitalize="off"
        spellcheck={false}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      {alert}
      <Button type="submit" icon={LogIn} disabled={busy || !typed.trim()}>
        Join
      </Button>
    </form>
  );
}

function HostingNeedsApp() {
  return (
    <section class="card stack">
      <h2>Host a room</h2>
      <p class="muted">
        Hosting a room needs the Sixfold Chess app on a computer. Guests on its network then open
        the link that it shows, in any browser.
      </p>
    </section>
  );
}

function Doors() {
  const { value: found, fault } = useAnswer(networks);
  return (
    <Page title="Play with others" class="room-doors">
      {found && canHost() && <HostForm networks={found} />}
      {fault && <p class="card fault">{fault}</p>}
      <JoinForm />
      {!canHost() && <HostingNeedsApp />}
    </Page>
  );
}

function AppRoom() {
  const client = room.value;
  if (!client) return <Doors />;
  const aside = hosted.value?.setAside;
  const warning =
    aside && `The room’s file was damaged, so the room starts empty. It is set aside as ${aside}.`;
  return (
    <Lobby client={client} onBack={back} warning={warning}>
      {hosted.value ? (
        <StopRoom client={client} />
      ) : (
        <Button icon={DoorOpen} onClick={leaveRoom}>
          Leave the room
        </Button>
      )}
    </Lobby>
  );
}

export const APP_ROOM_SCREENS = {
  room: AppRoom,
  ...roomScreens({ lobby: "room", savePgn: (name, pgn) => library.save(name, new Blob([pgn])) }),
  settings: () => (room.value?.watched ? <RoomSettings /> : <LocalSettings />),
};
