import type { PieceView, TileView } from "../bindings";
import { armyName } from "../kit/armies";
import { memo } from "../kit/memo";
import type { Hand } from "./hand";
import { type Layout, outlinePath } from "./layout";
import { minus, times } from "./plane";

export const pieceName = ({ army, role }: Pick<PieceView, "army" | "role">) =>
  `${army ? armyName(army) : "frozen"} ${role}`;

/**
 * Screen readers press the middle of an element's bounds, which in a skewed or curved cell can lie
 * in another. Specks opposite its corners centre the bounds on the piece's place.
 */
function pressablePath(tile: TileView) {
  const opposite = tile.outline.map((corner) => minus(times(tile.centre, 2), corner));
  return outlinePath(tile) + opposite.map((speck) => `M${speck}h.001`).join("");
}

interface CellProps {
  id: string;
  tile: TileView;
  label: string;
  ready: boolean;
}

const Cell = memo(({ id, tile, label, ready }: CellProps) => (
  // biome-ignore lint/a11y/useSemanticElements: SVG has no button element
  <path
    id={id}
    class={ready ? "cell ready" : "cell"}
    role="button"
    aria-label={label}
    data-cell={tile.cell}
    d={pressablePath(tile)}
  />
));

interface Props {
  layout: Layout;
  hand: Hand;
  /** Begins each cell's id. */
  prefix: string;
  checked: string[];
}

/** An unpainted element for each cell, which says what stands there and what can be done. */
export function Cells({ layout, hand, prefix, checked }: Props) {
  const pieces = new Map(hand.rules.pieces.map((piece) => [piece.cell, piece]));
  const targets = new Map(hand.targets().map((target) => [target.to, target]));
  const movers = new Set(hand.rules.legal.map(({ from }) => from));
  const moving = hand.movable(hand.picked.value);
  return layout.geometry.tiles.map((tile) => {
    const { cell } = tile;
    const [piece, target] = [pieces.get(cell), targets.get(cell)];
    const words = [
      cell,
      piece ? pieceName(piece) : "empty",
      checked.includes(cell) && "in check",
      cell === hand.picked.value && "selected",
      target && (!moving ? "within reach" : target.captures ? "capture here" : "move here"),
    ];
    const ready = movers.has(cell) || (moving && target !== undefined);
    const label = words.filter(Boolean).join(", ");
    return <Cell key={cell} id={prefix + cell} {...{ tile, label, ready }} />;
  });
}
