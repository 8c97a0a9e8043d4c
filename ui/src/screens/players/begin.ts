// Starting a match at this device, and playing it again.

import { signal } from "@preact/signals";
import { openTable, startMatch } from "../../backend/local";
import { players } from "../../backend/players";
import type { TableState } from "../../backend/table";
import type { Challenge, PlayerId, Start } from "../../bindings";
import { preference } from "../../preferences";
import { helpedArmies } from "./help";
import { choosePlayer, presentId } from "./present";

/** Whether several people at this device have asked to be rated. */
export const asksRating = preference("ratePeople", false);

/** The winners of each match that the open table is a rematch of. */
const earlier = signal<{ table?: number; winners: number[][] }>({ winners: [] });

const earlierThan = ({ table }: TableState) =>
  earlier.value.table === table ? earlier.value.winners : [];

/** Each army's wins over a match and its rematches. Undefined before there is a rematch. */
export function runningScore(state: TableState): number[] | undefined {
  const all = [...earlierThan(state), state.scene.result?.winners ?? []];
  const wins = (army: number) => all.filter((winners) => winners.includes(army)).length;
  return all.length > 1 ? state.seats.map((_, index) => wins(index + 1)) : undefined;
}

/** The present player is one of the open table's, if it has any. A match needs no library. */
export async function followSeats() {
  const seated = (openTable.peek()?.seats ?? []).filter(({ level, id }) => level === null && id);
  const own = seated.find(({ id }) => id === presentId()) ?? seated[0];
  await choosePlayer(own?.id ?? presentId()).catch(() => {});
}

export async function beginMatch(start: Start, helped: number[]) {
  await startMatch(start, asksRating.value);
  helpedArmies.value = helped;
  await followSeats();
}

export async function rematch(state: TableState) {
  const { result } = state.scene;
  const winners = [...earlierThan(state), ...(result ? [result.winners] : [])];
  await beginMatch(state.rematch, helpedArmies.value);
  earlier.value = { table: openTable.value?.table, winners };
}

/** Starts a match against a character, on the terms of the player's settings. */
export async function startChallenge(player: PlayerId | null, challenge: Challenge) {
  await players.challenge(player, challenge);
  await followSeats();
}
