/** The two cells of a move such as `c7c8q`. */
export const cellsOf = (move: string): string[] => move.match(/[a-p]\d+/g) ?? [];

/** How many moves of a line have been played. Any promotion will do for another. */
export function progress(line: string[], played: string[]): number {
  const same = (move: string, ply: number) =>
    `${cellsOf(move)}` === `${cellsOf(played[ply] ?? "")}`;
  const parting = line.findIndex((move, ply) => !same(move, ply));
  return parting < 0 ? line.length : parting;
}

/** The line's next move, unless it is finished or the reader has left it. */
export const nextOf = (line: string[], played: string[]) =>
  progress(line, played) === played.length ? line[played.length] : undefined;
