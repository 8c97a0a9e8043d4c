import type {
  BoardInfo,
  DesignCard,
  Handicap,
  Options,
  Seat,
  Start,
  TimeControl,
  Victory,
} from "../../bindings";
import { RACE_OPTIONS, USUAL_OPTIONS } from "../../bindings/rules";
import { hasShapeOf } from "../../kit/shape";

const MOST_SEATS = 6;

/** What sets one seat apart from the others. */
export interface SeatTerms extends Handicap {
  headStart: number;
  help?: boolean;
}

export const EVEN_TERMS: SeatTerms = { odds: [], clock: null, headStart: 0 };

/** A seat may be left to whichever character suits the player, or to a friend on another device. */
export type PlannedSeat = Seat & { suggested?: boolean; friend?: boolean };

export const NOBODY: PlannedSeat = { name: "", level: null, id: null };
export const FRIEND: PlannedSeat = { ...NOBODY, friend: true };
export const SUGGESTED: PlannedSeat = { name: "", level: 1, suggested: true };

/** What Setup remembers. It keeps six seats and every option, whichever the board uses. */
export interface Plan {
  board: string;
  /** What is played, if the board is a designed one. */
  design?: Pick<DesignCard, "position"> | null;
  shuffled?: boolean;
  /** On the board whose first choice is Teams, another kind of match has been chosen. */
  declinesTeams?: boolean;
  seats: PlannedSeat[];
  options: Options;
  /** In a race it stands in place of the option `conquest`. */
  raceConquest?: boolean;
  clock: TimeControl | null;
  terms?: SeatTerms[];
  playingMinutes?: number | null;
}

export const USUAL_PLAN: Plan = {
  board: "radial-4",
  seats: [NOBODY, ...Array(MOST_SEATS - 1).fill(SUGGESTED)],
  options: { ...USUAL_OPTIONS, victory: RACE_OPTIONS.victory },
  clock: null,
};

export const termsOf = (plan: Plan): SeatTerms[] =>
  plan.terms ?? Array(MOST_SEATS).fill(EVEN_TERMS);

/** The change to a plan that sets these options. */
export function withOptions(plan: Plan, { conquest, ...rest }: Partial<Options>): Partial<Plan> {
  const options = { ...plan.options, ...rest };
  if (conquest === undefined) return { options };
  return options.victory === "points"
    ? { options, raceConquest: conquest }
    : { options: { ...options, conquest } };
}

/** The change to a plan that chooses a board. A design brings the target that suits its size. */
export function withBoard(plan: Plan, board: string, design?: Design): Partial<Plan> {
  if (!design && !plan.design) return { board };
  const target = design?.options?.target ?? USUAL_OPTIONS.target;
  return {
    board,
    design: design ? { position: design.position } : null,
    options: { ...plan.options, target },
  };
}

type Design = { position: string; options?: Options };

const TEAMS: Partial<Options> = { victory: "first-fall", teams: 2, sides: null };

export function withVictory(plan: Plan, board: BoardInfo, victory: Victory): Partial<Plan> {
  if (victory === TEAMS.victory) return { declinesTeams: false };
  const options = { ...plan.options, victory };
  return board.lengths?.firstFall ? { options, declinesTeams: true } : { options };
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
  const { seats, options, clock, terms, playingMinutes, raceConquest, design } = saved as Plan;
  return (
    isEverySeat(seats, (seat) => hasShapeOf(seat, { name: "" })) &&
    hasShapeOf(options, { draws: "", conquest: true, fallen: "", victory: "", teams: 0 }) &&
    typeof (options.sides ?? "") === "string" &&
    (!design || hasShapeOf(design, { position: "" })) &&
    isControl(clock) &&
    (terms === undefined || isEverySeat(terms, isTerms)) &&
    typeof (playingMinutes ?? 0) === "number" &&
    typeof (raceConquest ?? false) === "boolean"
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
  const isRace = plan.options.victory === "points";
  const conquest = isRace ? (plan.raceConquest ?? RACE_OPTIONS.conquest) : plan.options.conquest;
  const teams = board.lengths?.firstFall && !plan.declinesTeams ? TEAMS : {};
  const handicaps = terms.map(({ odds, clock }) => ({ odds: position ? [] : odds, clock }));
  return {
    board: board.id,
    position,
    options: optionsFor(board, { ...plan.options, conquest, ...teams }, terms),
    seats: plan.seats
      .slice(0, board.armies)
      .map(({ suggested: _, friend: __, ...seat }) => ({ ...seat, name: seat.name.trim() })),
    clock: plan.clock,
    handicaps: handicaps.some(({ odds, clock }) => odds.length > 0 || clock) ? handicaps : [],
    playingMinutes: board.callable ? (plan.playingMinutes ?? null) : null,
  };
}

/** The board for another number of armies: of the same kind if there is one. */
export function boardFor(boards: BoardInfo[], armies: number, like: BoardInfo): BoardInfo {
  const fitting = boards.filter((board) => board.armies === armies);
  return fitting.find((board) => board.family === like.family) ?? fitting[0] ?? like;
}
