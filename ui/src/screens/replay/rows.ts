// The tree as the rows of a list: rounds of the main line, parted by whatever is said between moves.

import type { NodeView } from "../../bindings";
import type { Path } from "./tree";

/** `step` is the step of the main line that a row begins at, or follows. */
export type Row =
  | { kind: "round"; step: number; length: number }
  | { kind: "remarks"; step: number }
  | { kind: "variation"; step: number; fork: number; branch: number };

export function rowsOf(main: NodeView[]): Row[] {
  const rows: Row[] = [];
  const addVariations = (step: number, fork: number) => {
    for (const branch of main[fork]?.branches.keys() ?? [])
      rows.push({ kind: "variation", step, fork, branch });
  };
  for (const [step, { played: move, told, comment }] of main.entries()) {
    const last = rows.at(-1);
    if (move && last?.kind === "round" && main[last.step]?.played?.round === move.round) {
      last.length++;
    } else if (move) rows.push({ kind: "round", step, length: 1 });
    if (comment || told.length > 0) rows.push({ kind: "remarks", step });
    // Alternatives follow the move that they replace.
    if (move) addVariations(step, step - 1);
    if (!main[step + 1]?.played) addVariations(step, step);
  }
  return rows;
}

export function holds(row: Row, [step = 0, branch]: Path): boolean {
  if (row.kind === "variation") return row.fork === step && row.branch === branch;
  const length = row.kind === "round" ? row.length : 1;
  return branch === undefined && step >= row.step && step < row.step + length;
}
