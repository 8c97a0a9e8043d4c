// The screens that the app and the guests' page share, joined to the room that the page is in.

import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { room, TABLE_SCREEN } from "../../backend/room";
import type { RoomClient } from "../../backend/room/client";
import { replace, type ScreenTable } from "../../kit";
import { Settings } from "../settings/Settings";
import { NewTable } from "./NewTable";
import { portOf, RoomTable, type Surroundings } from "./RoomTable";

interface Props {
  lobby: string;
  children: (client: RoomClient) => ComponentChildren;
}

function InRoom({ lobby, children }: Props) {
  const client = room.value;
  useEffect(() => {
    if (!client) replace(lobby);
  }, [client]);
  return client ? children(client) : null;
}

export function roomScreens(around: Surroundings): Omit<ScreenTable, "home"> {
  const { lobby } = around;
  return {
    "new-table": () => <InRoom lobby={lobby}>{(client) => <NewTable client={client} />}</InRoom>,
    [TABLE_SCREEN]: () => (
      <InRoom lobby={lobby}>{(client) => <RoomTable client={client} {...around} />}</InRoom>
    ),
  };
}

export function RoomSettings() {
  const client = room.value;
  const watched = client?.watched;
  const state = watched?.match;
  return <Settings table={client && state && { state, port: portOf(client, watched) }} />;
}
