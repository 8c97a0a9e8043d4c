import { effect, signal } from "@preact/signals";
import type { Place } from "../../bindings";
import { route } from "../../kit";
import { preference } from "../../preferences";
import { type Identity, RoomClient } from "./client";
import type { Dial } from "./connection";
import { chooseName, guestName, nameForOthers } from "./guestName";

/** The screen of a room's table. It is part of every shared link, so it never changes. */
export const TABLE_SCREEN = "at";
/** The screen that an invitation leads to, which never changes either. */
export const JOIN_SCREEN = "join";
/** These screens are visits from a table, and the guest stays at it meanwhile. */
export const ASIDES = ["settings", "guide"];
const ROOMS_REMEMBERED = 20;

const tokens = preference<[room: string, token: string][]>(
  "roomTokens",
  [],
  (saved) => Array.isArray(saved) && saved.every(Array.isArray),
);

/** The room that this page is in. */
export const room = signal<RoomClient | undefined>(undefined);

// If the room refuses the new name, the field for it shows the one that still holds.
guestName.subscribe(() => {
  room
    .peek()
    ?.recallName()
    .catch(() => {});
});

/** A token goes only to the room that issued it. */
function identityAt(place: Place): Identity {
  const name =
    place.type === "invited" ? place.invitation.host : place.type === "address" && place.url;
  const kept = () => tokens.peek().find(([at]) => at === name)?.[1];
  const shown = () => (place.type === "own" ? guestName.peek() : nameForOthers());
  return {
    recall: () => ({ token: kept() ?? null, name: shown() || null }),
    keepToken(token) {
      if (!name || token === kept()) return;
      const others = tokens.peek().filter(([at]) => at !== name);
      tokens.value = [...others.slice(1 - ROOMS_REMEMBERED), [name, token]];
    },
    keepName: chooseName,
  };
}

export function clientFor(place: Place, dial: Dial): RoomClient {
  return new RoomClient(place, dial, identityAt(place));
}

export function enterRoom(client?: RoomClient) {
  room.peek()?.connection.close();
  room.value = client;
}

/** Keeps the client at the table that the address names, and wakes it when the device wakes. */
export function followRoute() {
  effect(() => {
    const { screen, argument } = route.value;
    if (!ASIDES.includes(screen))
      room.value?.follow(screen === TABLE_SCREEN ? argument : undefined);
  });
  effect(() => {
    const [client, suspended] = [room.value, ASIDES.includes(route.value.screen)];
    const watched = client?.connection.online.value ? client.table.peek() : undefined;
    if (typeof watched === "object" && watched.match?.owner) {
      client?.act({ type: "suspend", suspended }).catch(() => {});
    }
  });
  const check = () => document.hidden || room.peek()?.connection.check();
  document.addEventListener("visibilitychange", check);
  addEventListener("online", check);
}
