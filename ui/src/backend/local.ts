// The one table that is open on this device.

import { signal } from "@preact/signals";
import type { Start, TableView } from "../bindings";
import { report } from "../kit";
import { onNews, requests } from "./platform";
import { type TablePort, type TableState, withView } from "./table";

export const openTable = signal<TableState | undefined>(undefined);

export function showTable(view: TableView | null) {
  if (!view || view.table < (openTable.peek()?.table ?? 0)) return;
  const next = withView(openTable.peek(), view);
  if (next) openTable.value = next;
  else requests.view().then(showTable, report);
}

let latest: Promise<unknown> = Promise.resolve();

/** Requests may overtake one another, so those whose order matters wait their turn. */
export function inOrder<T>(request: () => Promise<T>): Promise<T> {
  const answer = latest.then(request);
  latest = answer.catch(() => {});
  return answer;
}

export const home = () => inOrder(requests.home);
/** Several people are rated only if they ask. */
export const startMatch = (start: Start, asksRating = false) =>
  inOrder(() => (asksRating ? requests.startRated : requests.start)(start)).then(showTable);
export const openMatch = (id: number) => inOrder(() => requests.open(id)).then(showTable);

export const localPort = {
  act: (command) => inOrder(() => requests.act(command)),
  reach: requests.reach,
  past: requests.past,
  help: requests.help,
  hint: requests.hint,
  setPace: (pace) => inOrder(() => requests.setPace(pace)),
} satisfies Omit<TablePort, "helped">;

/** In the app, the table outlives a reload of the page. */
export async function followTable() {
  onNews("table", ({ view }) => showTable(view));
  showTable(await requests.view());
}
