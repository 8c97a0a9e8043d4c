// Puts the matches played in a room in the library. The room holds each until that is done.

import type { EndedMatch } from "../../bindings";
import { report } from "../../kit";
import { preference } from "../../preferences";
import { requests } from "../platform";
import type { RoomClient } from "./client";

const MATCHES_REMEMBERED = 100;
/** This much of a record's end tells one ending of a match from another. */
const ENDING_LENGTH = 80;

const kept = preference<[match: string, id: number, ending: string][]>(
  "roomMatches",
  [],
  (saved) => Array.isArray(saved) && saved.every(Array.isArray),
);

/** The library's number for a table's match, once it is there. */
export const keptId = (table: string, round: number) =>
  kept.value.find(([key]) => key === `${table} ${round}`)?.[1];

/** A match may come twice, and again if it was taken back. It keeps one place in the library. */
async function keep({ table, round, pgn }: EndedMatch) {
  const [match, ending] = [`${table} ${round}`, pgn.slice(-ENDING_LENGTH)];
  const [, earlier = null, earlierEnding] = kept.peek().find(([key]) => key === match) ?? [];
  if (ending === earlierEnding) return;
  const id = await requests.keepRoomMatch(pgn, earlier);
  const others = kept.peek().filter(([key]) => key !== match);
  kept.value = [...others.slice(1 - MATCHES_REMEMBERED), [match, id, ending]];
}

export function collectMatches(client: RoomClient) {
  let queue: Promise<unknown> = Promise.resolve();
  client.onEnded = (match) => {
    // Without this word the room offers the match again on the next connection.
    const confirm = () => client.tell({ type: "collected", number: match.number }).catch(() => {});
    queue = queue.then(() => keep(match)).then(confirm, report);
  };
}
