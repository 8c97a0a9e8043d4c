import { characterAt } from "../../backend/cast";
import type {
  BoardInfo,
  Handicap,
  Options,
  PlayerSettings,
  Seat,
  Start,
  TimeControl,
} from "../../bindings";

export const USUAL_LEVEL = 4;
export const USUAL_TARGET = 30;
const MOST_SEATS = 6;

export const USUAL_OPTIONS: Options = {
  draws: "casual",
  conquest: true,
  fallen: "freeze",
  victory: "last-standing",
  teams: 0,
  spoils: "all",
  target: USUAL_TARGET,
  sides: null,
  points: null,
};

/** What sets one seat apart from the others. */
export interface SeatTerms extends Handicap {
  headStart: number;
}

export const EVEN_TERMS: SeatTerms = { odds: [], clock: null, headStart: 0 };

/** What Setup remembers. It keeps six seats and every option, whichever the board uses. */
export interface Plan {
  board: string;
  seats: Seat[];
  options: Options;
  clock: TimeControl | null;
  terms?: SeatTerms[];
  playingMinutes?: number | null;
}

export const USUAL_PLAN: Plan = {
  board: "radial-4",
  seats: [null, ...Array(MOST_SEATS - 1).fill(USUAL_LEVEL)].map((level) => ({ name: "", level })),
  options: { ...USUAL_OPTIONS, victory: "points" },
  clock: null,
};

export const termsOf = (plan: Plan): SeatTerms[] =>
  plan.terms ?? Array(MOST_SEATS).fill(EVEN_TERMS);

/** A character takes its name with it when it leaves. */
export const withLevel = (seat: Seat, level: number | null): Seat => ({
  name: characterAt(seat) ? "" : seat.name,
  level,
});

/** The first seat of a person with no name, or else the first of an AI; -1 if there is neither. */
export function freeSeat(seats: Seat[]): number {
  const unnamed = seats.findIndex(({ name, level }) => level === null && !name);
  return unnamed >= 0 ? unnamed : seats.findIndex(({ level }) => level !== null);
}

/** The plan with a player and their handicap at a seat, or else with nobody in particular. */
export function withPlayer(plan: Plan, index: number, player?: PlayerSettings): Plan {
  const own = player ? { ...player.handicap, headStart: player.headStart } : EVEN_TERMS;
  const name = player?.name ?? "";
  // The name may still stand at a seat that this board does not have.
  const seats = plan.seats.map((seat) => (seat.name === name ? { ...seat, name: "" } : seat));
  return {
    ...plan,
    seats: seats.with(index, { name, level: null }),
    terms: termsOf(plan).with(index, own),
  };
}

export function hasShapeOf(saved: unknown, model: object): boolean {
  const fields = new Map(Object.entries(saved ?? {}));
  return Object.entries(model).every(([key, value]) => typeof fields.get(key) === typeof value);
}

const isControl = (clock: unknown) =>
  clock === null || hasShapeOf(clock, { minutes: 0, increment: 0 });

const isTerms = (terms: SeatTerms) =>
  hasShapeOf(terms, EVEN_TERMS) && Array.isArray(terms.odds) && isControl(terms.clock);

const isEverySeat = <T>(list: T[], fits: (item: T) => boolean) =>
  Array.isArray(list) && list.length === MOST_SEATS && list.every(fits);

/** Whether a saved value can be shown. Rust judges whether it can be played. */
export function isPlan(saved: unknown): boolean {
  if (!hasShapeOf(saved, USUAL_PLAN)) return false;
  const { seats, options, clock, terms, playingMinutes } = saved as Plan;
  return (
    isEverySeat(seats, (seat) => hasShapeOf(seat, { name: "" })) &&
    hasShapeOf(options, { draws: "", conquest: true, fallen: "", victory: "", teams: 0 }) &&
    typeof (options.sides ?? "") === "string" &&
    isControl(clock) &&
    (terms === undefined || isEverySeat(terms, isTerms)) &&
    typeof (playingMinutes ?? 0) === "number"
  );
}

/** The remembered options that Rust lists for a board, and the usual ones for the rest. */
function optionsFor(board: BoardInfo, options: Options, terms: SeatTerms[]): Options {
  const listed = Object.entries(options).filter(([name]) => board.options.includes(name));
  const fitting: Options = { ...USUAL_OPTIONS, ...Object.fromEntries(listed) };
  const headStarts = terms.map(({ headStart }) => headStart);
  return {
    ...fitting,
    teams: board.teams.includes(fitting.teams) ? fitting.teams : 0,
    sides: fitting.sides?.slice(0, board.armies) ?? null,
    points: board.callable && headStarts.some(Boolean) ? headStarts.join() : null,
  };
}

export function startOf(plan: Plan, board: BoardInfo, position: string | null): Start {
  const terms = termsOf(plan).slice(0, board.armies);
  const handicaps = terms.map(({ odds, clock }) => ({ odds: position ? [] : odds, clock }));
  return {
    board: board.id,
    position,
    options: optionsFor(board, plan.options, terms),
    seats: plan.seats.slice(0, board.armies).map((seat) => ({ ...seat, name: seat.name.trim() })),
    clock: plan.clock,
    handicaps: handicaps.some(({ odds, clock }) => odds.length > 0 || clock) ? handicaps : [],
    playingMinutes: board.callable ? (plan.playingMinutes ?? null) : null,
  };
}

/** The board for another number of armies: of the same kind if there is one. */
export function boardFor(boards: BoardInfo[], armies: number, like: BoardInfo): BoardInfo {
  const kind = ({ id }: BoardInfo) => id.split("-")[0];
  const fitting = boards.filter((board) => board.armies === armies);
  return fitting.find((board) => kind(board) === kind(like)) ?? fitting[0] ?? like;
}
