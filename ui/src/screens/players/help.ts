// Help belongs to a match, so that one player's never stays on for the next.

import { computed, effect, untracked } from "@preact/signals";
import { openTable } from "../../backend/local";
import type { TableState } from "../../backend/table";
import { preference, preferences } from "../../preferences";
import { playerWith } from "./present";

const MOST_REMEMBERED = 30;

/** The armies that have help in each of the latest matches. */
const helpedIn = preference<[matchId: number, armies: number[]][]>(
  "helpedIn",
  [],
  (saved) => Array.isArray(saved) && saved.every((it) => Array.isArray(it?.[1])),
);

function helpOnOpening({ matchId, seats }: TableState): number[] {
  const remembered = helpedIn.value.find(([id]) => id === matchId)?.[1];
  const bySettings = seats.flatMap(({ id }, index) =>
    playerWith(id)?.settings.help ? [index + 1] : [],
  );
  return remembered ?? bySettings;
}

function remember(matchId: number, armies: number[]) {
  const others = helpedIn.value.filter(([id]) => id !== matchId);
  helpedIn.value = [...others.slice(1 - MOST_REMEMBERED), [matchId, armies]];
}

/** Gives each match that is opened the help that it had, or else that of its players' settings. */
export function followHelp() {
  const table = computed(() => openTable.value?.table);
  const matchId = computed(() => openTable.value?.matchId ?? null);
  table.subscribe(() => {
    const state = openTable.value;
    // A tryout has no id yet, and keeps the help that was chosen for it.
    if (state?.matchId) preferences.helped.value = helpOnOpening(state);
  });
  effect(() => {
    const [id, armies] = [matchId.value, preferences.helped.value];
    if (id !== null) untracked(() => remember(id, armies));
  });
}
