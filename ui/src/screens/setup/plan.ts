import type { BoardInfo, Options, Seat, Start, TimeControl } from "../../bindings";

export const USUAL_LEVEL = 4;

export const USUAL_OPTIONS: Options = {
  draws: "casual",
  conquest: true,
  fallen: "freeze",
  victory: "last-standing",
  teams: 0,
  spoils: "all",
  target: 30,
  sides: null,
  points: null,
};

/** What Setup remembers. It keeps six seats and every option, whichever the board uses. */
export interface Plan {
  board: string;
  seats: Seat[];
  options: Options;
  clock: TimeControl | null;
}

export const USUAL_PLAN: Plan = {
  board: "radial-4",
  seats: [null, ...Array(5).fill(USUAL_LEVEL)].map((level) => ({ name: "", level })),
  options: USUAL_OPTIONS,
  clock: null,
};

export function hasShapeOf(saved: unknown, model: object): boolean {
  const fields = new Map(Object.entries(saved ?? {}));
  return Object.entries(model).every(([key, value]) => typeof fields.get(key) === typeof value);
}

/** Whether a saved value can be shown. Rust judges whether it can be played. */
export function isPlan(saved: unknown): boolean {
  if (!hasShapeOf(saved, USUAL_PLAN)) return false;
  const { seats, options, clock } = saved as Plan;
  return (
    Array.isArray(seats) &&
    seats.length === USUAL_PLAN.seats.length &&
    seats.every((seat) => hasShapeOf(seat, { name: "" })) &&
    hasShapeOf(options, { draws: "", conquest: true, fallen: "", victory: "", teams: 0 }) &&
    (clock === null || hasShapeOf(clock, { minutes: 0, increment: 0 }))
  );
}

/** The remembered options that Rust lists for a board, and the usual ones for the rest. */
function optionsFor(board: BoardInfo, options: Options): Options {
  const listed = Object.entries(options).filter(([name]) => board.options.includes(name));
  const teams = board.teams.includes(options.teams) ? options.teams : 0;
  return { ...USUAL_OPTIONS, ...Object.fromEntries(listed), teams };
}

export function startOf(plan: Plan, board: BoardInfo, position: string | null): Start {
  return {
    board: board.id,
    position,
    options: optionsFor(board, plan.options),
    seats: plan.seats.slice(0, board.armies).map((seat) => ({ ...seat, name: seat.name.trim() })),
    clock: plan.clock,
    playingMinutes: null,
  };
}

/** The board for another number of armies: of the same kind if there is one. */
export function boardFor(boards: BoardInfo[], armies: number, like: BoardInfo): BoardInfo {
  const kind = ({ id }: BoardInfo) => id.split("-")[0];
  const fitting = boards.filter((board) => board.armies === armies);
  return fitting.find((board) => kind(board) === kind(like)) ?? fitting[0] ?? like;
}
