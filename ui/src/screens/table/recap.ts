// What concerned a player between their last move and this turn.

import type { Help, HistoryEntry, PieceView, Seat } from "../../bindings";
import { listOf, playerName } from "../../words";

export interface Round {
  /** The plies played before the others' moves. */
  since: number;
  entries: HistoryEntry[];
}

/** All that has happened since the army last moved, if anyone else has. */
export function roundBefore(history: HistoryEntry[], army: number): Round | undefined {
  const own = history.findLastIndex(({ told }) => told.type === "move" && told.army === army);
  const entries = history.slice(own + 1);
  const since = history[own]?.ply ?? 0;
  return entries.some(({ ply }) => ply > since) ? { since, entries } : undefined;
}

function captures({ entries }: Round) {
  return entries.flatMap(({ told }) =>
    told.type === "move" && told.taken && told.taken.role !== "king"
      ? [{ by: told.army, ...told.taken }]
      : [],
  );
}

const sentence = (clauses: string[]) => (clauses.length > 0 ? [`${listOf(clauses)}.`] : []);

/** As in "Azure took your queen." */
export const lossWords = (round: Round, army: number, seats: Seat[]) =>
  sentence(
    captures(round)
      .filter((taken) => taken.army === army)
      .map(({ by, role }) => `${playerName(seats, by)} took your ${role}`),
  );

export const fallenWords = ({ entries }: Round, army: number, seats: Seat[]) =>
  sentence(
    entries.flatMap(({ told }) => {
      if (told.type !== "fall") return [];
      const { by } = told.fall;
      const victor = by && ` to ${by === army ? "you" : playerName(seats, by)}`;
      return [`${playerName(seats, told.fall.army)} fell${victor ?? ""}`];
    }),
  );

/** Help lists the most valuable piece first. */
export function looseWords(help: Help | undefined, pieces: PieceView[]): string[] {
  const piece = pieces.find(({ cell }) => cell === help?.loose[0]);
  return piece ? [`Your ${piece.role} on ${piece.cell} can be won.`] : [];
}

/** The dearest piece that was taken from someone else. */
export function elsewhereWords(round: Round, seats: Seat[]): string | undefined {
  const [taken] = captures(round).toSorted((one, other) => other.points - one.points);
  if (!taken) return undefined;
  const owner = taken.army ? `${playerName(seats, taken.army)}’s` : "a frozen";
  return `${playerName(seats, taken.by)} took ${owner} ${taken.role}.`;
}
