import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { PieceView, TileView } from "../bindings";
import { AfterPaint } from "../kit/AfterPaint";
import { livery } from "../kit/armies";
import { language, msg, t } from "../language";
import { pieceName } from "../words";
import type { Hand, Rules } from "./hand";
import { type Layout, outlinePath } from "./layout";
import type { Target } from "./Marks";
import { minus, times } from "./plane";

/** What is said of the cells. Each is put into words once, since a board has hundreds. */
function vocabulary() {
  const words = {
    empty: t(msg("empty", "a square")),
    check: t(msg("in check", "a king")),
    picked: t(msg("selected", "a piece")),
    capture: t("capture here"),
    move: t("move here"),
    reach: t(msg("within reach", "a square that a piece could go to")),
    losing: t("not safe here"),
    loose: t(msg("in danger", "a piece")),
  };
  const names: Record<string, string> = {};
  const nameOf = (piece: PieceView) => (names[`${piece.army} ${piece.role}`] ??= pieceName(piece));
  return { words, nameOf };
}

/**
 * Screen readers press the middle of an element's bounds, which in a skewed or curved cell can lie
 * in another. Specks opposite its corners centre the bounds on the piece's place.
 */
function pressablePath(tile: TileView) {
  const opposite = tile.outline.map((corner) => minus(times(tile.centre, 2), corner));
  return outlinePath(tile) + opposite.map((speck) => `M${speck}h.001`).join("");
}

interface Spot {
  tile: TileView;
  label: string;
  ready: boolean;
}

function cellElement(prefix: string, { tile, label, ready }: Spot) {
  return (
    // biome-ignore lint/a11y/useSemanticElements: SVG has no button element
    <path
      id={prefix + tile.cell}
      class={ready ? "cell ready" : "cell"}
      role="button"
      aria-label={label}
      data-cell={tile.cell}
      d={pressablePath(tile)}
    />
  );
}

interface Props {
  layout: Layout;
  hand: Hand;
  /** Begins each cell's id. */
  prefix: string;
  checked: string[];
}

interface ListProps extends Omit<Props, "hand"> {
  rules: Rules;
  picked: string | undefined;
  moving: boolean;
  targets: Target[];
}

function CellList({ layout, prefix, checked, rules, picked, moving, ...inHand }: ListProps) {
  const pieces = new Map(rules.pieces.map((piece) => [piece.cell, piece]));
  const targets = new Map(inHand.targets.map((target) => [target.to, target]));
  const movers = new Set(rules.legal.map(({ from }) => from));
  const { words, nameOf } = useMemo(vocabulary, [language(), livery.value]);
  // Preact skips an element that it is handed again, so only cells that changed cost anything.
  const drawn = useMemo(() => new Map<string, Spot & { element: VNode }>(), [layout]);
  return layout.geometry.tiles.map((tile) => {
    const { cell } = tile;
    const [piece, target] = [pieces.get(cell), targets.get(cell)];
    let label = `${cell}, ${piece ? nameOf(piece) : words.empty}`;
    if (checked.includes(cell)) label += `, ${words.check}`;
    if (cell === picked) label += `, ${words.picked}`;
    if (target) label += `, ${moving ? words[target.captures ? "capture" : "move"] : words.reach}`;
    if (target?.losing) label += `, ${words.losing}`;
    if (rules.help?.loose.includes(cell)) label += `, ${words.loose}`;
    const ready = movers.has(cell) || (moving && target !== undefined);
    const known = drawn.get(cell);
    if (known?.label === label && known.ready === ready) return known.element;
    const element = cellElement(prefix, { tile, label, ready });
    drawn.set(cell, { tile, label, ready, element });
    return element;
  });
}

/** An unpainted element for each cell, which says what stands there and what can be done. */
export function Cells({ hand, ...props }: Props) {
  const picked = hand.picked.value;
  const inHand = { picked, moving: hand.movable(picked), targets: hand.targets() };
  return (
    <AfterPaint key={props.layout}>
      <CellList {...props} {...inHand} rules={hand.rules} />
    </AfterPaint>
  );
}
