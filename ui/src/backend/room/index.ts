import { effect, signal } from "@preact/signals";
import { route } from "../../kit";
import { preference } from "../../preferences";
import { type Identity, RoomClient } from "./client";
import type { Dial } from "./connection";

/** The screen of a room's table. It is part of every shared link, so it never changes. */
export const TABLE_SCREEN = "at";
/** These screens are visits from a table, and the guest stays at it meanwhile. */
export const ASIDES = ["settings", "guide"];
const ROOMS_REMEMBERED = 20;

const guestName = preference("guestName", "");
const tokens = preference<[url: string, token: string][]>(
  "roomTokens",
  [],
  (saved) => Array.isArray(saved) && saved.every(Array.isArray),
);

/** The room that this page is in. */
export const room = signal<RoomClient | undefined>(undefined);

/** A token goes only to the room that issued it. */
function identityAt(url: string, given?: string): Identity {
  const kept = () => tokens.peek().find(([at]) => at === url)?.[1];
  return {
    recall: () => ({ token: given ?? kept() ?? null, name: guestName.peek() || null }),
    keepToken(token) {
      if (given || token === kept()) return;
      const others = tokens.peek().filter(([at]) => at !== url);
      tokens.value = [...others.slice(1 - ROOMS_REMEMBERED), [url, token]];
    },
    keepName(name) {
      guestName.value = name;
    },
  };
}

export function clientFor(url: string, dial: Dial, token?: string): RoomClient {
  return new RoomClient(url, dial, identityAt(url, token));
}

export function enterRoom(client?: RoomClient) {
  room.peek()?.connection.close();
  room.value = client;
}

export const linkTo = (client: RoomClient, table: string) =>
  `${client.url}#/${TABLE_SCREEN}/${table}`;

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
