import { signal } from "@preact/signals";
import type { Query } from "../../bindings";

export const PAGE = 24;
export const NO_FILTER = {
  search: "",
  player: null,
  board: null,
  result: null,
} satisfies Partial<Query>;

/** What the list shows. It outlives the screen, so that Back from a replay finds the same place. */
export const query = signal<Query>({ ...NO_FILTER, sort: "recent", offset: 0, limit: PAGE });

/** After deletions the same query has another answer, so every change counts as a new one. */
export let refinements = 0;

/** Changes the query. Unless an offset is given, the list starts again from its first page. */
export function refine(change: Partial<Query>) {
  refinements++;
  query.value = { ...query.peek(), offset: 0, ...change };
}

export const isFiltered = ({ search, player, board, result }: Query) =>
  Boolean(search.trim() || player || board || result);
