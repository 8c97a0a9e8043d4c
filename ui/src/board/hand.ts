import { batch, signal } from "@preact/signals";
import type { Help, MoveView, PieceView, Reach, RouteView, Xy } from "../bindings";
import type { Picture } from "./Board";
import type { Target } from "./Marks";
import { type Shape, type ShapeColour, withShape } from "./shapes";

/** Pieces are set up and not played, so any of them can go anywhere. */
export interface Editing {
  /** With no `to`, the piece was dropped beside the board. */
  onShift: (from: string, to: string | undefined) => void;
  /** With it, each tap on a cell is handed over, and no piece is picked. */
  onTap?: (cell: string) => void;
  /** Says whether it had a use for the key, pressed with the cursor on that cell. */
  onKey: (key: string, cell: string) => boolean;
}

export interface Rules extends Pick<Picture, "pieces" | "shapes"> {
  /** The moves that can be made here and now. */
  legal: MoveView[];
  /** Where the piece on a cell could go, with its routes. */
  reach: (cell: string) => Promise<Reach[]>;
  /** Takes a move such as `e7e8q`. A dropped piece stays in the hand until this settles. */
  onMove: (text: string, route?: RouteView) => unknown;
  /** Armies whose pieces can be moved within their reach while there is no legal move. */
  premovers?: number[];
  /** Each move waits for a second tap. */
  confirm?: boolean;
  autoQueen?: boolean;
  /** With it, losing moves are marked, and a cell's attackers are shown. */
  help?: Help;
  /** With it, arrows and circles can be drawn by right-drag. It is handed them all. */
  onDraw?: (shapes: Shape[]) => void;
  /** While it is held, a finger or Enter draws in that colour instead of moving. */
  pen?: ShapeColour;
  /** The player has tapped beside the pieces, or let go of all. */
  onDismiss?: () => void;
  editing?: Editing;
}

export interface Choice {
  from: string;
  to: string;
}

const NOWHERE: Reach[] = [];

/** What the player is doing with the pieces, whether by mouse, finger or keyboard. */
export class Hand {
  /** The piece that is picked: to move if it is `movable`, otherwise to see its reach. */
  readonly picked = signal<string | undefined>(undefined);
  readonly #reach = signal(NOWHERE);
  /** Where the picked piece is while it is dragged. */
  readonly held = signal<Xy | undefined>(undefined);
  readonly confirming = signal<Choice | undefined>(undefined);
  readonly promoting = signal<Choice | undefined>(undefined);

  readonly drawing = signal<Shape | undefined>(undefined);
  /** The cell whose attackers a helped player is asking about. */
  readonly #asked = signal<string | undefined>(undefined);
  /** Settles once the picked piece's reach is known. */
  reached: Promise<void> = Promise.resolve();

  constructor(public rules: Rules) {}

  pieceAt = (cell: string | undefined) => this.rules.pieces.find((piece) => piece.cell === cell);

  movable(cell: string | undefined): boolean {
    const { legal, premovers = [], editing } = this.rules;
    if (editing) return !editing.onTap && this.pieceAt(cell) !== undefined;
    const army = this.pieceAt(cell)?.army;
    if (legal.length === 0) return premovers.includes(army ?? 0);
    return legal.some((move) => move.from === cell);
  }

  /** The picked piece, if its army is to move and it has nowhere to go. */
  stuck(): PieceView | undefined {
    const piece = this.pieceAt(this.picked.value);
    const mover = this.pieceAt(this.rules.legal[0]?.from)?.army;
    return piece?.army === mover && !this.movable(piece?.cell) ? piece : undefined;
  }

  targets(): Target[] {
    const [from, reach] = [this.picked.value, this.#reach.value];
    const moves = this.rules.legal.filter((move) => move.from === from);
    if (moves.length === 0) return reach;
    return moves.map((move) => ({
      ...reach.find(({ to }) => to === move.to),
      ...move,
      losing: this.rules.help?.losing.includes(move.from + move.to),
    }));
  }

  /** The enemy pieces that aim at any of the targets. */
  aimers = () => [...new Set(this.targets().flatMap(({ attackers = [] }) => attackers))];

  /** For a helped player: who attacks the cell asked about, or else the picked piece's troubles. */
  attackers(): string[] {
    const { help } = this.rules;
    const cell = this.confirming.value?.to ?? this.#asked.value;
    if (!help) return [];
    const on = (it?: string) => help.attacks.find((attack) => attack.cell === it)?.by;
    const targets = this.targets();
    const asked = targets.find(({ to }) => to === cell)?.attackers ?? on(cell);
    const traps = targets.flatMap(({ losing, attackers = [] }) => (losing ? attackers : []));
    return [...new Set(asked ?? [...(on(this.picked.value) ?? []), ...traps])];
  }

  /** The cell is worked out only if help is on. */
  hover(cell: () => string | undefined) {
    if (this.rules.help) this.#asked.value = cell();
  }

  /** A right click first lets go of what is in hand. */
  beginShape(cell: string | undefined, colour: ShapeColour) {
    if (this.picked.peek() || !this.rules.onDraw || !cell) this.dismiss();
    else this.drawing.value = { from: cell, to: cell, colour };
  }

  stretchShape(to: string | undefined) {
    const shape = this.drawing.peek();
    if (shape && to && to !== shape.to) this.drawing.value = { ...shape, to };
  }

  endShape() {
    const shape = this.drawing.peek();
    this.drawing.value = undefined;
    if (shape) this.rules.onDraw?.(withShape(this.rules.shapes ?? [], shape));
  }

  #tapWithPen(cell: string | undefined, pen: ShapeColour) {
    if (!this.drawing.peek()) return this.beginShape(cell, pen);
    this.stretchShape(cell);
    this.endShape();
  }

  canGoTo(cell: string | undefined): boolean {
    if (!cell || !this.movable(this.picked.peek())) return false;
    if (this.rules.editing) return cell !== this.picked.peek();
    return this.targets().some(({ to }) => to === cell);
  }

  pick(cell: string | undefined) {
    batch(() => {
      this.picked.value = this.pieceAt(cell)?.army || this.movable(cell) ? cell : undefined;
      this.#reach.value = NOWHERE;
      this.#asked.value = cell === this.picked.peek() ? undefined : cell;
      this.held.value = undefined;
      this.confirming.value = undefined;
      this.promoting.value = undefined;
    });
    this.reached = this.#fetchReach();
  }

  clear = () => this.pick(undefined);

  dismiss() {
    this.clear();
    this.rules.onDismiss?.();
  }

  /** After the position has changed, lets go of a piece that is no longer where it was. */
  refresh(before: Rules["pieces"]) {
    const now = this.pieceAt(this.picked.peek());
    const was = before.find(({ cell }) => cell === this.picked.peek());
    this.#asked.value = undefined;
    if (now?.army !== was?.army || now?.role !== was?.role) return this.clear();
    this.confirming.value = undefined;
    this.promoting.value = undefined;
    this.#fetchReach();
  }

  async #fetchReach() {
    const [cell, { pieces }] = [this.picked.peek(), this.rules];
    if (!cell) return;
    // Legal moves are shown without it, so a failure costs only the routes.
    const reach = await this.rules.reach(cell).catch(() => []);
    if (this.picked.peek() === cell && this.rules.pieces === pieces) this.#reach.value = reach;
  }

  tap(cell: string | undefined) {
    if (this.rules.pen) return this.#tapWithPen(cell, this.rules.pen);
    if (cell && this.rules.editing?.onTap) return this.rules.editing.onTap(cell);
    if (cell && this.canGoTo(cell)) return this.moveTo(cell);
    this.pick(cell === this.picked.peek() ? undefined : cell);
    if (!this.picked.peek()) this.rules.onDismiss?.();
  }

  shiftTo(to: string | undefined) {
    const from = this.picked.peek();
    if (from) this.rules.editing?.onShift(from, to);
    this.clear();
  }

  moveTo(to: string) {
    const from = this.picked.peek();
    if (!from) return;
    if (this.rules.editing) return this.shiftTo(to);
    const promotes = this.rules.legal.some((m) => m.from === from && m.to === to && m.promotes);
    if (promotes && !this.rules.autoQueen) {
      this.promoting.value = { from, to };
    } else if (this.rules.confirm && this.confirming.peek()?.to !== to) {
      this.held.value = undefined;
      this.confirming.value = { from, to };
    } else {
      this.play(from + to + (promotes ? "q" : ""));
    }
  }

  async play(text: string) {
    const from = this.picked.peek();
    this.promoting.value = undefined;
    try {
      await this.rules.onMove(text, this.targets().find(({ to }) => text === from + to)?.route);
    } finally {
      if (this.picked.peek() === from) this.clear();
    }
  }
}
