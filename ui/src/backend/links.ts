// Matches that travel as links.

import type { Start } from "../bindings";
import { linkOf } from "../kit/links";
import { inOrder, openTable, showTable } from "./local";
import { requests } from "./platform";

async function receive(message: string, trusted: boolean) {
  const received = await inOrder(() => requests.receiveLink(message, trusted));
  // The service closes its table when a match has grown.
  if (received.reception.type === "continued") openTable.value = undefined;
  return received;
}

export const links = {
  start: (start: Start, friends: number[]) =>
    inOrder(() => requests.startByLink(start, friends)).then(showTable),
  matches: () => inOrder(requests.linkMatches),
  of: (id: number) => inOrder(() => requests.matchLink(id)).then(linkOf),
  receive,
  takeSeat: (army: number, name: string) =>
    inOrder(() => requests.takeLinkSeat(army, name)).then(showTable),
  markSent: () => inOrder(requests.markLinkSent),
};
