import type {
  Fall,
  Fate,
  Handicap,
  Options,
  Outcome,
  Reason,
  Role,
  Scene,
  Seat,
  TimeControl,
  Told,
  Victory,
} from "./bindings";
import { armyName } from "./kit/armies";
import { isolated } from "./kit/userText";

/** A seat's own name, or else its army's colour. */
export const playerName = (seats: Seat[], army: number) =>
  isolated(seats[army - 1]?.name ?? "").trim() || armyName(army);

/** Both, as in "Ana (Gold)". */
export function fullName(seats: Seat[], army: number) {
  const name = playerName(seats, army);
  return name === armyName(army) ? name : `${name} (${armyName(army)})`;
}

export const listOf = (items: string[]) => new Intl.ListFormat("en-GB").format(items);

export const figure = (count: number) => count.toLocaleString("en-GB");

export const countOf = (count: number, one: string, many = `${one}s`) =>
  `${figure(count)} ${count === 1 ? one : many}`;

/** As in "Team B", in a match that has teams. */
export function teamName(scene: Scene | undefined, army: number): string | undefined {
  const letter = scene?.scores[army - 1]?.team;
  return letter ? `Team ${letter}` : undefined;
}

export const REASONS: Record<Reason, string> = {
  checkmate: "Checkmate",
  "king-captured": "King captured",
  stalemate: "Stalemate",
  resignation: "Resigned",
  time: "Out of time",
  "time-unwinnable": "Out of time",
  "dead-position": "Dead position",
  repetition: "Repetition",
  "quiet-moves": "Fifty-move rule",
  agreement: "Agreement",
  recorded: "As recorded",
  points: "Points",
  called: "Called",
};

/** Which rule felled an army, and who was credited. */
export function fallWords({ army, reason, by }: Fall, seats: Seat[]): string {
  const [fallen, victor] = [playerName(seats, army), by && playerName(seats, by)];
  if (reason === "king-captured") return `${fallen}’s king was captured by ${victor}.`;
  if (reason === "checkmate") return `${fallen} was checkmated${victor ? ` by ${victor}` : ""}.`;
  const deed = { stalemate: "was stalemated, with no legal move", time: "ran out of time" };
  const what = reason === "stalemate" || reason === "time" ? deed[reason] : "resigned";
  if (seats.length === 2) return `${fallen} ${what}.`;
  return victor
    ? `${fallen} ${what} while in check, so ${victor} is credited.`
    : `${fallen} ${what}. Nobody is credited.`;
}

function fateWords({ by }: Fall, fate: Fate, seats: Seat[]): string {
  const fates: Record<Fate, string> = {
    conquered: ` Conquest: its pieces join ${playerName(seats, by ?? 0)}.`,
    frozen: " Its pieces freeze.",
    removed: " Its pieces leave the board.",
    left: "",
  };
  return fates[fate];
}

export function resultTitle({ winners }: Outcome, seats: Seat[]): string {
  if (winners.length === 0) return "Draw";
  const names = listOf(winners.map((army) => playerName(seats, army)));
  return `${names} ${winners.length === 1 ? "wins" : "win"}`;
}

const DRAWS: Partial<Record<Reason, string>> = {
  stalemate: "Stalemate: the army to move has no legal move and is not in check.",
  "time-unwinnable": "A clock ran out, but the opponent could never have given mate.",
  "dead-position": "Dead position: nobody can give mate any more.",
  repetition: "Repetition: the same position kept coming back.",
  "quiet-moves": "Fifty-move rule: too many moves passed without a capture or a pawn move.",
  agreement: "Everyone still playing agreed to a draw.",
  called: "The match was called with the lead shared.",
};

type Ending = Pick<Scene, "falls" | "scores" | "options" | "wonBy">;

function pointsWords({ winners, reason }: Outcome, { scores, options }: Ending): string {
  const points = scores[(winners[0] ?? 0) - 1]?.teamPoints ?? 0;
  const score = countOf(points, "point");
  if (reason === "called") return `The match was called, and the lead of ${score} wins.`;
  return points >= (options.target ?? 0)
    ? `The race to ${options.target} is won with ${score}.`
    : `The race could go no further, so the lead of ${score} wins.`;
}

/** Which rule ended the match. */
export function resultWords(result: Outcome, ending: Ending, seats: Seat[]): string {
  const last = ending.falls.at(-1);
  if (ending.wonBy === "points") return pointsWords(result, ending);
  if (!ending.wonBy || !last) return DRAWS[result.reason] ?? "The result is as it was recorded.";
  if (seats.length === 2) return fallWords(last, seats);
  const side = result.winners.length > 1 ? "The last team" : "The last army";
  const rule = ending.wonBy === "first-mate" ? "The first mate wins." : `${side} standing wins.`;
  return `${fallWords(last, seats)} ${rule}`;
}

export const VICTORIES: Record<Victory, string> = {
  points: "Race",
  "last-standing": "Conquest",
  "first-mate": "First mate",
};

/** What becomes of fallen armies. */
export function fallsWords({ conquest, spoils, fallen }: Options): string {
  const taking = spoils === "officers" ? "conquest without pawns" : "conquest on";
  const rest = fallen === "freeze" ? "fallen pieces freeze" : "fallen pieces are removed";
  return `${conquest ? taking : "conquest off"}, ${rest}`;
}

export const teamsWords = ({ teams, sides }: Options) =>
  sides ? `teams ${[...sides].join(" ")}` : teams > 0 && `${teams} teams`;

export function optionsWords(options: Options): string {
  const goals: Record<Victory, string> = {
    points: `a race to ${options.target} points`,
    "first-mate": "first mate wins",
    "last-standing": "last standing wins",
  };
  const headStarts = options.points && `head starts of ${options.points.replaceAll(",", " / ")}`;
  const facts = [goals[options.victory], fallsWords(options), teamsWords(options), headStarts];
  return facts.filter(Boolean).join(", ");
}

export const controlWords = ({ minutes, increment }: TimeControl) =>
  `${minutes} min + ${increment} s`;

/** As in "the queen and both rooks". */
export function oddsWords(odds: Role[]): string {
  const each = (role: Role) => {
    if (odds.indexOf(role) !== odds.lastIndexOf(role)) return `both ${role}s`;
    return role === "queen" ? "the queen" : `a ${role}`;
  };
  return listOf([...new Set(odds)].map(each));
}

export function handicapWords({ odds, clock }: Handicap): string {
  const facts = [odds.length > 0 && `without ${oddsWords(odds)}`, clock && controlWords(clock)];
  return facts.filter(Boolean).join(", ");
}

const ROLES: Partial<Record<string, string>> = {
  K: "king",
  Q: "queen",
  R: "rook",
  B: "bishop",
  N: "knight",
};

/** Algebraic notation as it is read aloud. */
export function spokenMove(san: string): string {
  return san
    .replace("O-O-O", "castles long")
    .replace("O-O", "castles short")
    .replace("=", " promotes to ")
    .replace("x", " takes ")
    .replace(/[KQRBN]/g, (letter) => `${ROLES[letter]} `)
    .replace("+", ", check")
    .replace("#", ", mate")
    .replace(/ +/g, " ")
    .replace(" ,", ",")
    .trim();
}

/** One entry of the history as a sentence. */
export function toldWords(told: Told, seats: Seat[]): string {
  switch (told.type) {
    case "move":
      return `${playerName(seats, told.army)}: ${spokenMove(told.san)}.`;
    case "fall":
      return fallWords(told.fall, seats) + fateWords(told.fall, told.fate, seats);
    case "options":
      return `Rules changed: ${optionsWords(told.options)}.`;
    case "takeOver":
      return `${playerName(seats, told.from)} takes over ${armyName(told.army)}’s army.`;
    case "lastRound":
      return "Time is up: this is the last round.";
    case "end": {
      const why = told.result.winners.length === 0 && DRAWS[told.result.reason];
      return `${resultTitle(told.result, seats)}.${why ? ` ${why}` : ""}`;
    }
  }
}
