// The help at this device's own table.

import { signal } from "@preact/signals";
import { openTable } from "../../backend/local";
import type { Seat } from "../../bindings";
import { setter } from "../../preferences";
import { helpedAmong, rememberedHelp, rememberHelp } from "../table/helped";
import { playerWith } from "./present";

/** The open table's armies that have help. It is remembered once the match has been saved. */
export const helpedArmies = signal<number[]>([]);

export const helpedHere = helpedAmong(() => helpedArmies.value, setter(helpedArmies));

export const helpBySettings = (seats: Seat[]) =>
  seats.flatMap(({ id }, index) => (playerWith(id)?.settings.help ? [index + 1] : []));

/** Gives each match that is opened the help that it had, or else that of its players' settings. */
export function followHelp() {
  let known: { table?: number; matchId?: number | null } = {};
  const remember = () => {
    if (known.matchId) rememberHelp(known.matchId, helpedArmies.peek());
  };
  openTable.subscribe((state) => {
    const before = known;
    known = { table: state?.table, matchId: state?.matchId };
    if (state && state.table !== before.table)
      helpedArmies.value = rememberedHelp(state.matchId) ?? helpBySettings(state.seats);
    else if (known.matchId !== before.matchId) remember();
  });
  helpedArmies.subscribe(remember);
}
