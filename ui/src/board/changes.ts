import type { LastMove, PieceView, Xy } from "../bindings";

/** How one arrangement of pieces became the next, as far as it is worth showing. */
export interface Changes {
  /** Without strokes, the piece goes straight. */
  journeys: { from: string; to: string; strokes?: Xy[][] }[];
  /** Pieces that stayed where they were and changed sides, or froze. */
  turned: string[];
  gone: PieceView[];
}

/** With more journeys than a round of moves, it is a jump to another position. */
const MOST_JOURNEYS = 7;

const reversed = (strokes: Xy[][]) => strokes.map((stroke) => stroke.toReversed()).toReversed();

function missingFrom(pieces: PieceView[], others: PieceView[]) {
  const key = ({ cell, role, army }: PieceView) => `${cell} ${role} ${army}`;
  const present = new Set(others.map(key));
  return new Set(pieces.filter((piece) => !present.has(key(piece))));
}

/** `moves` are the marked moves of both positions, so that an undone one is walked backwards. */
export function changesBetween(before: PieceView[], after: PieceView[], moves: LastMove[]) {
  const [left, arrived] = [missingFrom(before, after), missingFrom(after, before)];
  const changes: Changes = { journeys: [], turned: [], gone: [] };
  const pair = (fits: (from: PieceView, to: PieceView) => boolean) =>
    [...arrived].flatMap((to) => {
      const from = [...left].find((piece) => fits(piece, to));
      if (!from) return [];
      left.delete(from);
      arrived.delete(to);
      return [{ from: from.cell, to: to.cell }];
    });
  const follow = (start: string, end: string, strokes: Xy[][]) => {
    const found = pair(
      (from, to) => from.cell === start && to.cell === end && from.army === to.army,
    );
    changes.journeys.push(...found.map((journey) => ({ ...journey, strokes })));
  };
  for (const { from, to, route } of moves) {
    follow(from, to, route.strokes);
    follow(to, from, reversed(route.strokes));
  }
  changes.turned = pair((from, to) => from.cell === to.cell && from.role === to.role).map(
    ({ to }) => to,
  );
  changes.journeys.push(...pair((from, to) => from.army === to.army && from.role === to.role));
  changes.gone = [...left];
  return changes.journeys.length > MOST_JOURNEYS ? { journeys: [], turned: [], gone: [] } : changes;
}
