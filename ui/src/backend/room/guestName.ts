// The name that each of this device's players goes by in rooms.

import { computed, signal } from "@preact/signals";
import type { PlayerView } from "../../bindings";
import { preference } from "../../preferences";

/** Stands for every player without a name, and for the guests' page, which has no players. */
const NOBODY = { key: "", name: "" };

const player = signal(NOBODY);

/** Null stands for the player's own name, so that it follows a rename. */
const chosen = preference<[key: string, name: string | null][]>(
  "guestNames",
  [],
  (saved) => Array.isArray(saved) && saved.every(Array.isArray),
);

/** Release 0.1.0 kept one name for the whole device. */
const devicesName = preference("guestName", "");

const choice = computed(() => chosen.value.find(([key]) => key === player.value.key));

export const hasChosenName = () => choice.value !== undefined;

/** Empty if the room is to make one up. */
export const guestName = computed(
  () => choice.value?.[1] ?? (player.value.name || devicesName.value),
);

/** Somebody else's room is not told a player's own name until they have agreed to it. */
export const nameForOthers = () => (hasChosenName() ? guestName.value : devicesName.value);

export function chooseName(name: string) {
  const { key, name: own } = player.peek();
  const others = chosen.peek().filter(([other]) => other !== key);
  chosen.value = [...others, [key, name === own ? null : name]];
}

/** The first to play keeps the name that the device had. */
export function playAs(present: PlayerView | undefined) {
  if (!present) return;
  const { id, settings } = present;
  player.value = id && settings.name ? { key: id, name: settings.name } : NOBODY;
  if (!devicesName.peek()) return;
  chooseName(devicesName.peek());
  devicesName.value = "";
}
