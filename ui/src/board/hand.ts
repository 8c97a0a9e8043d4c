import { batch, signal } from "@preact/signals";
import type { Help, MoveView, PieceView, Reach, RouteView, Xy } from "../bindings";
import type { Picture } from "./Board";
import {
  AT_REST,
  draggedTo,
  type Effect,
  type Gesture,
  type Input,
  type Moves,
  step,
  withPicked,
} from "./gesture";
import type { Target } from "./Marks";
import type { SentMove } from "./Pieces";
import { Pen } from "./pen";
import { type Shape, type ShapeColour, withShape } from "./shapes";
import type { PlacedSurface } from "./surface";

/** Pieces are set up and not played, so any of them can go anywhere. */
export interface Editing {
  /** With no `to`, the piece was dropped beside the board. */
  onShift: (from: string, to: string | undefined) => void;
  /** With it, each tap on a cell is handed over, and no piece is picked. */
  onTap?: (cell: string) => void;
  /** Says whether it had a use for the key, pressed with the cursor on that cell. */
  onKey: (key: string, cell: string) => boolean;
}

export interface Rules extends Pick<Picture, "geometry" | "pieces" | "shapes"> {
  /** The moves that can be made here and now. */
  legal: MoveView[];
  /** Where the piece on a cell could go, with its routes. */
  reach: (cell: string) => Promise<Reach[]>;
  /** Takes a move such as `e7e8q`. If this settles and no piece has moved, the piece goes back. */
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

const NOWHERE: Reach[] = [];
/** The answer to a move can overtake the view that shows it. */
const VIEW_LAG_MS = 150;

/** What the player is doing with the pieces: it feeds the gesture machine, and does as that says. */
export class Hand {
  #gesture = AT_REST;
  /** The piece that is picked: to move if it is `movable`, otherwise to see its reach. */
  readonly picked = signal<string | undefined>(undefined);
  readonly #shown = signal<string | undefined>(undefined);
  /** Where the picked piece is while it is dragged. */
  readonly held = signal<Xy | undefined>(undefined);
  /** The move that has been played, and is not yet in the position. */
  readonly sent = signal<SentMove | undefined>(undefined);
  readonly #reach = signal(NOWHERE);
  /** The cell whose attackers a helped player is asking about. */
  readonly #asked = signal<string | undefined>(undefined);
  #lastSpot: Xy | undefined;
  /** Settles once the picked piece's reach is known. */
  reached: Promise<void> = Promise.resolve();

  readonly pen = new Pen((shape) => this.rules.onDraw?.(withShape(this.rules.shapes ?? [], shape)));

  constructor(public rules: Rules) {}

  get gesture() {
    return this.#gesture;
  }

  /** Where a repeated tap would fall. */
  get spots(): Xy[] {
    return [this.#gesture.pickedAt, this.#lastSpot].filter((spot) => spot !== undefined);
  }

  pieceAt = (cell: string | undefined) => this.rules.pieces.find((piece) => piece.cell === cell);

  #movers(): string[] {
    const { legal, premovers = [], editing, pieces } = this.rules;
    if (legal.length > 0) return legal.map(({ from }) => from);
    const canMove = ({ army }: PieceView) =>
      editing ? !editing.onTap : premovers.includes(army ?? 0);
    return pieces.filter(canMove).map(({ cell }) => cell);
  }

  movable = (cell: string | undefined) => cell !== undefined && this.#movers().includes(cell);

  #promotes = (from: string, to: string) =>
    this.rules.legal.some((move) => move.from === from && move.to === to && move.promotes);

  readonly #moves: Moves = {
    isOccupied: (cell) => this.pieceAt(cell) !== undefined,
    canPick: (cell) =>
      this.movable(cell) || (!this.rules.editing && Boolean(this.pieceAt(cell)?.army)),
    movers: () => this.#movers(),
    targets: (from) =>
      this.rules.editing
        ? this.rules.geometry.tiles.map(({ cell }) => cell).filter((cell) => cell !== from)
        : this.targets().map(({ to }) => to),
    shows: (from, to) => {
      const { autoQueen, confirm } = this.rules;
      if (this.#promotes(from, to) && !autoQueen) return "for an answer";
      return confirm || this.castlingRooks().includes(to) ? "always" : "in doubt";
    },
  };

  /** After a shuffled start, a king castles by going to its rook. */
  castlingRooks = () =>
    this.targets().flatMap(({ to, castlesTo }) => (castlesTo && this.pieceAt(to) ? [to] : []));

  canGoTo(cell: string): boolean {
    const from = this.picked.value;
    return from !== undefined && this.movable(from) && this.#moves.targets(from).includes(cell);
  }

  /** The move that waits to be confirmed, for as long as it can be played. */
  shown() {
    const [from, to] = [this.picked.value, this.#shown.value];
    if (!from || !to || !this.canGoTo(to)) return undefined;
    const { route, castlesTo } = this.targets().find((target) => target.to === to) ?? {};
    return {
      from,
      to,
      route,
      castlesTo,
      promotes: this.#moves.shows(from, to) === "for an answer",
    };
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
    const cell = this.shown()?.to ?? this.#asked.value;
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

  /** Gives the effects that are the camera's business or the screen's. */
  take(input: Input, surface: PlacedSurface): Effect | undefined {
    const [gesture, effect] = step(this.#gesture, input, surface, this.#moves);
    const { editing, onDismiss } = this.rules;
    this.#lastSpot = "pixel" in input ? input.pixel : undefined;
    batch(() => {
      if (effect?.type === "play") this.#play(effect.from, effect.to, "q", effect.dropped);
      this.#become(gesture);
      const pixel = draggedTo(gesture);
      this.held.value = pixel && surface.placeAt(pixel);
      if (effect?.type === "tap") {
        this.#asked.value = effect.cell;
        if (effect.cell && editing?.onTap) editing.onTap(effect.cell);
        else onDismiss?.();
      } else if (effect?.type === "drop outside" && editing) {
        editing.onShift(effect.from, undefined);
        this.clear();
      }
    });
    return effect;
  }

  #become(gesture: Gesture) {
    const isAnother = gesture.picked !== this.#gesture.picked;
    this.#gesture = gesture;
    batch(() => {
      this.picked.value = gesture.picked;
      this.#shown.value = gesture.shown;
      if (!isAnother) return;
      this.#reach.value = NOWHERE;
      this.#asked.value = undefined;
      this.held.value = undefined;
      this.reached = this.#fetchReach();
    });
  }

  pick(cell: string | undefined) {
    this.#become(withPicked(this.#gesture, cell && this.#moves.canPick(cell) ? cell : undefined));
  }

  clear = () => this.pick(undefined);

  dismiss() {
    this.clear();
    this.pen.abandon();
    this.rules.onDismiss?.();
  }

  /** After the position has changed, lets go of a piece that is no longer where it was. */
  refresh(before: Rules["pieces"]) {
    const now = this.pieceAt(this.picked.peek());
    const was = before.find(({ cell }) => cell === this.picked.peek());
    this.#asked.value = undefined;
    if (now?.army !== was?.army || now?.role !== was?.role) this.clear();
    else this.#fetchReach();
  }

  async #fetchReach() {
    const [cell, { pieces }] = [this.picked.peek(), this.rules];
    if (!cell) return;
    // Legal moves are shown without it, so a failure costs only the routes.
    const reach = await this.rules.reach(cell).catch(() => []);
    if (this.picked.peek() === cell && this.rules.pieces === pieces) this.#reach.value = reach;
  }

  /** Plays the move that is shown. A pawn that promotes becomes the piece with that letter. */
  confirm(promotion = "q") {
    const move = this.shown();
    batch(() => {
      if (move) this.#play(move.from, move.to, promotion, false);
      this.clear();
    });
  }

  async #play(from: string, to: string, promotion: string, dropped: boolean) {
    const { editing, legal, pieces, onMove } = this.rules;
    if (editing) return editing.onShift(from, to);
    const { route, castlesTo } = this.targets().find((target) => target.to === to) ?? {};
    const isPremove = legal.length === 0;
    const sent = isPremove
      ? undefined
      : { from, to: castlesTo ?? to, route, dropped, among: pieces };
    this.sent.value = sent;
    try {
      await onMove(from + to + (this.#promotes(from, to) ? promotion : ""), route);
    } finally {
      setTimeout(() => {
        if (this.sent.peek() === sent) this.sent.value = undefined;
      }, VIEW_LAG_MS);
    }
  }
}
