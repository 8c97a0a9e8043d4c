// This device's players, and which of them is playing.

import { batch, signal } from "@preact/signals";
import { players } from "../../backend/players";
import type { PlayerId, PlayerView } from "../../bindings";
import { preference } from "../../preferences";

/** The saved players. Undefined until the library has answered. */
export const roster = signal<PlayerView[] | undefined>(undefined);

/** Whose ladders, puzzles and opponents are shown. They may not be saved yet. */
export const present = signal<PlayerView | undefined>(undefined);

export const presentId = () => present.value?.id ?? null;

const chosenId = preference("playerId", "");
/** Preferences that have no id yet hold the player's name. */
const chosenName = preference("player", "");

export const playerWith = (id: PlayerId | null | undefined) =>
  roster.value?.find((player) => player.id === id);

const compared = (name: string) => name.trim().toLowerCase();

export const playerNamed = (name: string) =>
  roster.value?.find(({ settings }) => compared(settings.name) === compared(name));

/** Reads the players again. Without a library there is a newcomer, and the fault is passed on. */
export async function refreshPlayers() {
  const [all, nameless] = await Promise.allSettled([players.all(), players.one(null)]);
  batch(() => {
    if (all.status === "fulfilled") roster.value = all.value;
    const chosen = chosenId.value ? playerWith(chosenId.value) : playerNamed(chosenName.value);
    present.value = chosen ?? (nameless.status === "fulfilled" ? nameless.value : undefined);
    if (all.status === "fulfilled") {
      chosenId.value = presentId() ?? "";
      chosenName.value = "";
    }
  });
  if (all.status === "rejected") throw all.reason;
}

/** Null stands for someone who has given no name. */
export function choosePlayer(id: PlayerId | null) {
  chosenId.value = id ?? "";
  return refreshPlayers();
}
