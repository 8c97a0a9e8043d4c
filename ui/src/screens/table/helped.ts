// Help belongs to a table, so that what is chosen at one never reaches another.

import type { Helped } from "../../backend/table";
import { preference } from "../../preferences";

const MOST_REMEMBERED = 30;

/** A saved match's number, or the id of a room's table. */
type Key = number | string;

const helpedIn = preference<[key: Key, armies: number[]][]>(
  "helpedIn",
  [],
  (saved) => Array.isArray(saved) && saved.every((it) => Array.isArray(it?.[1])),
);

export const rememberedHelp = (key: Key | null) => helpedIn.value.find(([it]) => it === key)?.[1];

export function rememberHelp(key: Key, armies: number[]) {
  const others = helpedIn.peek().filter(([it]) => it !== key);
  helpedIn.value = [...others.slice(1 - MOST_REMEMBERED), [key, armies]];
}

/** Switches over a list of the armies that have help. */
export const helpedAmong = (armies: () => number[], keep: (armies: number[]) => void): Helped => ({
  isOn: (army) => armies().includes(army),
  set(army, on) {
    const others = armies().filter((other) => other !== army);
    keep(on ? [...others, army] : others);
  },
});

export const helpedInRoom = (table: string) =>
  helpedAmong(
    () => rememberedHelp(table) ?? [],
    (armies) => rememberHelp(table, armies),
  );
