import { signal } from "@preact/signals";
import type { HistoryEntry } from "../../bindings";

export interface Opening {
  eco: string;
  name: string;
}

const list = signal<Partial<Record<string, Opening>>>({});
let fetching: Promise<unknown> | undefined;

/** The list is large, so it is fetched when a Classic position first needs it. */
export function fetchOpenings() {
  fetching ??= import("virtual:openings").then(
    (module) => {
      list.value = module.default;
    },
    // A match does without its opening's name, and nobody need be told so.
    () => {},
  );
  return fetching;
}

const withoutCounters = (fen: string) => fen.split(" ", 4).join(" ");

/**
 * The latest position on a path that has a name. A component that asks before the list has arrived
 * is drawn again then.
 */
export function openingOf(path: (string | null | undefined)[]): Opening | undefined {
  const fens = path.filter((fen) => typeof fen === "string");
  if (fens.length === 0) return undefined;
  fetchOpenings();
  return fens.map((fen) => list.value[withoutCounters(fen)]).findLast(Boolean);
}

export const fensOf = (history: HistoryEntry[]) =>
  history.flatMap(({ told }) => (told.type === "move" && told.fen) || []);
