// What concerned a player between their last move and this turn.

import type { Help, HistoryEntry, PieceView, Seat } from "../../bindings";
import { t } from "../../language";
import { fallWords, playerName } from "../../words";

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

/** As in "Azure took your queen." */
export const lossWords = (round: Round, army: number, seats: Seat[]) =>
  captures(round)
    .filter((taken) => taken.army === army)
    .map(({ by, role }) =>
      t(
        "{role, select, queen {{name} took your queen.} rook {{name} took your rook.} bishop {{name} took your bishop.} knight {{name} took your knight.} other {{name} took your pawn.}}",
        { role, name: playerName(seats, by) },
      ),
    );

export const fallenWords = ({ entries }: Round, army: number, seats: Seat[]) =>
  entries.flatMap(({ told }) => (told.type === "fall" ? [fallWords(told.fall, seats, army)] : []));

/** Help lists the most valuable piece first. */
export function looseWords(help: Help | undefined, pieces: PieceView[]): string[] {
  const piece = pieces.find(({ cell }) => cell === help?.loose[0]);
  if (!piece) return [];
  return [
    t(
      "{role, select, queen {Your queen on {square} is in danger.} rook {Your rook on {square} is in danger.} bishop {Your bishop on {square} is in danger.} knight {Your knight on {square} is in danger.} other {Your pawn on {square} is in danger.}}",
      { role: piece.role, square: piece.cell },
    ),
  ];
}

/** The dearest piece that was taken from someone else. */
export function elsewhereWords(round: Round, seats: Seat[]): string | undefined {
  const [taken] = captures(round).toSorted((one, other) => other.points - one.points);
  if (!taken) return undefined;
  const [{ role, army }, name] = [taken, playerName(seats, taken.by)];
  if (!army) return t("{name} took a frozen piece.", { name });
  return t(
    "{role, select, queen {{name} took {owner}’s queen.} rook {{name} took {owner}’s rook.} bishop {{name} took {owner}’s bishop.} knight {{name} took {owner}’s knight.} other {{name} took {owner}’s pawn.}}",
    { role, name, owner: playerName(seats, army) },
  );
}
