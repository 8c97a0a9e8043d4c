// Puts the matches played in another's room in the library. One's own room does that by itself.

import { computed, effect } from "@preact/signals";
import type { TableSummary } from "../../bindings";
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

async function keep(client: RoomClient, table: string) {
  const { round, pgn } = await client.ask({ type: "record", table }, "record");
  const [match, ending] = [`${table} ${round}`, pgn.slice(-ENDING_LENGTH)];
  const [, earlier = null, earlierEnding] = kept.peek().find(([key]) => key === match) ?? [];
  if (ending === earlierEnding) return;
  const id = await requests.keepRoomMatch(pgn, earlier);
  const others = kept.peek().filter(([key]) => key !== match);
  kept.value = [...others.slice(1 - MATCHES_REMEMBERED), [match, id, ending]];
}

const isOwnAndEnded = ({ phase, seats }: TableSummary) =>
  phase === "ended" && seats.some((seat) => seat.type === "guest" && seat.yours);

/** The list tells of a match that ended after its player had left the table. */
export function keepMatches(client: RoomClient) {
  const ended = computed(() => {
    const watched = client.watched?.status.summary;
    const tables = watched ? [watched] : (client.tables.value ?? []);
    return tables.flatMap((table) => (isOwnAndEnded(table) ? [table.id] : [])).join(" ");
  });
  let queue = Promise.resolve();
  effect(() => {
    for (const table of ended.value.split(" ").filter(Boolean)) {
      queue = queue
        .then(() => keep(client, table))
        .catch((error) => (error?.code === "no-table" ? undefined : report(error)));
    }
  });
}
