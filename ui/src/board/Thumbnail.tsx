import { geometryOf } from "../backend";
import type { PieceView } from "../bindings";
import { Board } from "./Board";

const NO_PIECES: PieceView[] = [];

/** A board by its id, with or without pieces. It holds its place until the geometry arrives. */
export function Thumbnail({ board, pieces = NO_PIECES }: { board: string; pieces?: PieceView[] }) {
  const geometry = geometryOf(board);
  return <span class="thumbnail">{geometry && <Board geometry={geometry} pieces={pieces} />}</span>;
}
