import { batch, signal } from "@preact/signals";
import type { MoveView, PieceView, Reach, RouteView, Xy } from "../bindings";
import type { Picture } from "./Board";
import type { Target } from "./Marks";

export interface Rules extends Pick<Picture, "pieces"> {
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

  constructor(public rules: Rules) {}

  pieceAt = (cell: string | undefined) => this.rules.pieces.find((piece) => piece.cell === cell);

  movable(cell: string | undefined): boolean {
    const { legal, premovers = [] } = this.rules;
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
    return moves.map((move) => ({ ...move, route: reach.find(({ to }) => to === move.to)?.route }));
  }

  canGoTo = (cell: string | undefined) =>
    this.movable(this.picked.peek()) && this.targets().some(({ to }) => to === cell);

  pick(cell: string | undefined) {
    batch(() => {
      this.picked.value = this.pieceAt(cell)?.army ? cell : undefined;
      this.#reach.value = NOWHERE;
      this.held.value = undefined;
      this.confirming.value = undefined;
      this.promoting.value = undefined;
    });
    this.#fetchReach();
  }

  clear = () => this.pick(undefined);

  /** After the position has changed, lets go of a piece that is no longer where it was. */
  refresh(before: Rules["pieces"]) {
    const now = this.pieceAt(this.picked.peek());
    const was = before.find(({ cell }) => cell === this.picked.peek());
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
    if (cell && this.canGoTo(cell)) this.moveTo(cell);
    else this.pick(cell === this.picked.peek() ? undefined : cell);
  }

  moveTo(to: string) {
    const from = this.picked.peek();
    if (!from) return;
    const promotes = this.rules.legal.some((m) => m.from === from && m.to === to && m.promotes);
    if (promotes) {
      this.promoting.value = { from, to };
    } else if (this.rules.confirm && this.confirming.peek()?.to !== to) {
      this.held.value = undefined;
      this.confirming.value = { from, to };
    } else {
      this.play(from + to);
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
