// What is being edited, and the edits. Whether the result is a position is for Rust to say.

import type { Draft, PieceView, Role } from "../../bindings";

export interface Sketch extends Draft {
  /** Their pieces keep their owner here, so that an army can be thawed again. */
  frozen: number[];
}

export interface Kind {
  role: Role;
  army: number | null;
}

export const sketchOf = (draft: Draft): Sketch => ({ ...draft, frozen: [] });

export function draftOf({ frozen, ...draft }: Sketch): Draft {
  const frost = (piece: PieceView) =>
    piece.army && frozen.includes(piece.army) ? { ...piece, army: null } : piece;
  return { ...draft, pieces: draft.pieces.map(frost) };
}

const pieceAt = (sketch: Sketch, cell: string) => sketch.pieces.find((it) => it.cell === cell);

export function removed(sketch: Sketch, cell: string): Sketch {
  if (!pieceAt(sketch, cell)) return sketch;
  return { ...sketch, pieces: sketch.pieces.filter((piece) => piece.cell !== cell) };
}

function put(sketch: Sketch, cell: string, { role, army }: Kind): Sketch {
  const { pieces } = removed(sketch, cell);
  return { ...sketch, pieces: [...pieces, { cell, role, army, heading: null }] };
}

/** Placing a piece on its like takes that away, so a slip is mended by doing it again. */
export function placed(sketch: Sketch, cell: string, kind: Kind): Sketch {
  const there = pieceAt(sketch, cell);
  const isLike = there?.role === kind.role && there.army === kind.army;
  return isLike ? removed(sketch, cell) : put(sketch, cell, kind);
}

export function moved(sketch: Sketch, from: string, to: string): Sketch {
  const piece = pieceAt(sketch, from);
  return piece ? put(removed(sketch, from), to, piece) : sketch;
}

export const toggled = <T>(list: T[], item: T) =>
  list.includes(item) ? list.filter((other) => other !== item) : [...list, item];

/** An army that freezes on its turn hands the turn on. */
export function frozenOrThawed(sketch: Sketch, army: number): Sketch {
  const frozen = toggled(sketch.frozen, army);
  const owners = sketch.pieces.flatMap((piece) => piece.army ?? []);
  const active = owners.filter((owner) => !frozen.includes(owner)).sort();
  const next = active.find((other) => other > army) ?? active[0] ?? army;
  return { ...sketch, frozen, turn: frozen.includes(sketch.turn) ? next : sketch.turn };
}
