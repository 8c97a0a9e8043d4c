// What presses on the board mean, as a pure state machine. Its rule:
//
//   A drag moves only the piece that it began on, and a move is played only by a fresh touch inside
//   its target: at once where cells stand still and suit a finger, otherwise after it was shown.

import type { Xy } from "../bindings";
import { between, distance, least, minus } from "./plane";

/** Two places closer than this, in pixels, are the same spot. */
const WOBBLE_PX = { mouse: 4, finger: 16 };
/** On a cramped board, a finger on an empty cell can mean a piece or a target this far away. */
const NEAR_PX = 22;
/** The same in piece widths, for when a zoom has made them large. */
const NEAR_PIECES = 0.75;
const SWIPE_PX = 60;

/** The board as it lies on the screen at this moment. */
export interface Surface {
  cellAt(pixel: Xy): string | undefined;
  pixelOf(cell: string): Xy;
  piecePx: number;
  /** At the zoom that the player chose, the cells are too small for a finger. */
  cramped: boolean;
  /** It is gliding or turning by itself. */
  moving: boolean;
  zoomed: boolean;
}

/** What can be moved, and where to. */
export interface Moves {
  isOccupied(cell: string): boolean;
  /** Whether the piece there can be picked, if only to see its reach. */
  canPick(cell: string): boolean;
  movers(): string[];
  targets(from: string): string[];
  /** When a move is shown before it is played. One that needs an answer is never played by a tap. */
  shows(from: string, to: string): "in doubt" | "always" | "for an answer";
}

export interface Choice {
  picked?: string;
  /** The spot that picked it. A touch there again is a repeat, whatever now lies under it. */
  pickedAt?: Xy;
  /** The target of the move that waits to be confirmed. */
  shown?: string;
}

/** Where a touch fell. */
interface Touch {
  spot?: Xy;
  cell?: string;
  /** The piece or target beside it that it can mean. */
  near?: string;
  cramped: boolean;
  /** The board moved under it, or it slipped into another cell. */
  unsteady: boolean;
  /** It fell on the spot that picked the piece. */
  repeats: boolean;
}

interface Press extends Touch {
  spot: Xy;
  by: Pointing;
  /** It began on a piece that can move, so it can drag that piece. */
  grips: boolean;
  /** It has left its spot, so it is no tap. */
  wandered: boolean;
  before: Choice;
}

export interface Gesture extends Choice {
  /** Every pointer that is down, and where it is. */
  down: { id: number; pixel: Xy }[];
  /** Present only while a single pointer is down. */
  press?: Press;
}

export type Pointing = keyof typeof WOBBLE_PX;

export type Input =
  /** An idle pointer is busy with something else, such as drawing, but can be part of a pinch. */
  | { type: "down"; id: number; pixel: Xy; by: Pointing; idle?: boolean }
  | { type: "move" | "up"; id: number; pixel: Xy }
  | { type: "cancel" }
  /** The keyboard's cursor, which cannot miss. */
  | { type: "enter"; cell: string };

export type Effect =
  | { type: "play"; from: string; to: string; dropped: boolean }
  | { type: "drop outside"; from: string }
  /** A tap that has picked nothing. */
  | { type: "tap"; cell?: string }
  /** The picked piece's targets need a closer look. */
  | { type: "close in" }
  | { type: "pan"; by: Xy }
  | { type: "pinch"; about: Xy; factor: number; by: Xy }
  | { type: "swipe"; towards: "left" | "right" };

type Step = [Gesture, Effect?];

export const AT_REST: Gesture = { down: [] };

export const withPicked = (state: Gesture, picked?: string, pickedAt?: Xy): Gesture => ({
  ...state,
  picked,
  pickedAt,
  shown: undefined,
});

/** Where the picked piece is being dragged to. */
export const draggedTo = ({ press, down, picked }: Gesture) =>
  press?.grips && press.wandered && press.cell === picked ? down[0]?.pixel : undefined;

const targetsOf = ({ picked }: Choice, moves: Moves) =>
  picked && moves.movers().includes(picked) ? moves.targets(picked) : [];

function touchAt(state: Gesture, spot: Xy, by: Pointing, surface: Surface, moves: Moves): Touch {
  const cell = surface.cellAt(spot);
  const cramped = by === "finger" && surface.cramped;
  const { pickedAt } = state;
  const repeats = by === "finger" && !!pickedAt && distance(spot, pickedAt) < WOBBLE_PX.finger;
  const touch = { spot, cell, cramped, unsteady: surface.moving, repeats };
  if (!cramped || (cell && moves.isOccupied(cell))) return touch;
  const targets = targetsOf(state, moves);
  const near = least(
    targets.length > 0 ? targets : moves.movers(),
    (other) => distance(surface.pixelOf(other), spot),
    Math.max(NEAR_PX, NEAR_PIECES * surface.piecePx),
  );
  return { ...touch, near };
}

/** The rule itself. None if the touch is on no target of the picked piece. */
function choose(state: Gesture, touch: Touch, moves: Moves, dropped: boolean): Step | undefined {
  const [from, targets] = [state.picked, targetsOf(state, moves)];
  const to = [touch.cell, touch.near].find((cell) => cell && targets.includes(cell));
  if (!from || !to) return undefined;
  const isAimed = to === touch.cell && !touch.unsteady && !touch.repeats;
  const confirms = isAimed && to === state.shown;
  const plays = {
    "in doubt": confirms || (isAimed && !touch.cramped),
    always: confirms,
    "for an answer": false,
  }[moves.shows(from, to)];
  if (plays) return [withPicked(state), { type: "play", from, to, dropped }];
  return [{ ...state, shown: to }, dropped && touch.cramped ? { type: "close in" } : undefined];
}

function tap(state: Gesture, touch: Touch, moves: Moves): Step {
  const chosen = choose(state, touch, moves, false);
  if (chosen) return chosen;
  const cell = touch.near ?? touch.cell;
  if (!cell || cell === state.picked || !moves.canPick(cell)) {
    return [withPicked(state), { type: "tap", cell: touch.cell }];
  }
  const closesIn = touch.cramped && moves.movers().includes(cell);
  return [withPicked(state, cell, touch.spot), closesIn ? { type: "close in" } : undefined];
}

/** A press that turns out to be part of something else has chosen nothing. */
const abandoned = ({ press, ...state }: Gesture): Gesture =>
  press?.grips && press.cell === state.picked ? { ...state, ...press.before } : state;

function pressed(
  state: Gesture,
  input: Input & { type: "down" },
  surface: Surface,
  moves: Moves,
): Step {
  const { id, pixel, by, idle } = input;
  const down = [...state.down, { id, pixel }];
  if (idle || down.length > 1) return [{ ...abandoned(state), down }];
  const touch = touchAt(state, pixel, by, surface, moves);
  const { cell = "" } = touch;
  const isTarget = targetsOf(state, moves).includes(cell);
  // With nothing to pan or pinch, a mouse's press can only be a click.
  if (isTarget && by === "mouse" && !surface.zoomed) return tap({ ...state, down }, touch, moves);
  const grips = !isTarget && moves.movers().includes(cell);
  const before = { picked: state.picked, pickedAt: state.pickedAt, shown: state.shown };
  const press = { ...touch, spot: pixel, by, grips, wandered: false, before };
  return [{ ...(grips ? withPicked(state, cell, pixel) : state), down, press }];
}

function moved(state: Gesture, id: number, pixel: Xy): Step {
  const before = state.down.find((it) => it.id === id)?.pixel;
  if (!before) return [state];
  const down = state.down.map((it) => (it.id === id ? { id, pixel } : it));
  const other = down.find((it) => it.id !== id)?.pixel;
  if (other) {
    const [about, apart] = [between(before, other), distance(before, other)];
    const factor = apart > 0 ? distance(pixel, other) / apart : 1;
    const by = minus(between(pixel, other), about);
    return [
      { ...state, down },
      { type: "pinch", about, factor, by },
    ];
  }
  const { press } = state;
  if (!press) return [{ ...state, down }];
  const wandered = press.wandered || distance(pixel, press.spot) >= WOBBLE_PX[press.by];
  const pans = wandered && !press.grips;
  return [
    { ...state, down, press: { ...press, wandered } },
    pans ? { type: "pan", by: minus(pixel, before) } : undefined,
  ];
}

function released(
  { press, ...rest }: Gesture,
  id: number,
  pixel: Xy,
  surface: Surface,
  moves: Moves,
): Step {
  const state = { ...rest, down: rest.down.filter((it) => it.id !== id) };
  if (!press) return [state];
  const stayed = distance(pixel, press.spot) < WOBBLE_PX[press.by];
  if (!press.grips) {
    const slipped = press.by === "finger" && surface.cellAt(pixel) !== press.cell;
    const unsteady = press.unsteady || slipped;
    if (stayed && !press.wandered) return tap(state, { ...press, unsteady }, moves);
    const [across, along] = minus(pixel, press.spot);
    const swipes = !surface.zoomed && Math.abs(across) > Math.max(SWIPE_PX, 2 * Math.abs(along));
    return [state, swipes ? { type: "swipe", towards: across < 0 ? "left" : "right" } : undefined];
  }
  // The piece was taken while it was held.
  if (!state.picked || state.picked !== press.cell) return [state];
  const stillPicked: Step = [state, press.cramped ? { type: "close in" } : undefined];
  if (stayed) {
    // A piece that a lesson shows picked has not been touched yet.
    const { picked, pickedAt } = press.before;
    const putsDown = !press.wandered && picked === press.cell && pickedAt !== undefined;
    return putsDown ? tap(state, press, moves) : stillPicked;
  }
  const drop = touchAt(state, pixel, press.by, surface, moves);
  const chosen = choose(state, { ...drop, unsteady: drop.unsteady || press.unsteady }, moves, true);
  return (
    chosen ?? (drop.cell ? stillPicked : [state, { type: "drop outside", from: state.picked }])
  );
}

export function step(state: Gesture, input: Input, surface: Surface, moves: Moves): Step {
  switch (input.type) {
    case "down":
      return pressed(state, input, surface, moves);
    case "move":
      return moved(state, input.id, input.pixel);
    case "up":
      return released(state, input.id, input.pixel, surface, moves);
    case "cancel":
      return [{ ...abandoned(state), down: [] }];
    case "enter":
      return tap(
        state,
        { cell: input.cell, cramped: false, unsteady: false, repeats: false },
        moves,
      );
  }
}
