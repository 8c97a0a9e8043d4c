// The rules and handicaps of a match. Each is a label that can stand alone, or beside others.

import type { Handicap, Options, Role, TimeControl } from "../bindings";
import { msg, t } from "../language";
import { factsOf, figure, listOf } from "./figures";

/** What becomes of the armies that are out. */
export function fallsWords({ conquest, spoils, fallen }: Options): string {
  const taking = t(
    spoils === "officers"
      ? "Take over beaten armies, but not their pawns"
      : "Take over beaten armies",
  );
  const rest = conquest
    ? t(fallen === "freeze" ? "Leftover pieces freeze" : "Leftover pieces leave the board")
    : t(fallen === "freeze" ? "Beaten armies freeze" : "Beaten armies leave the board");
  return factsOf([conquest && taking, rest]);
}

export function teamsWords({ teams, sides }: Options): string {
  if (sides) return t("Teams {letters}", { letters: [...sides].join(" ") });
  return teams > 0 ? t("{teams, plural, one {# team} other {# teams}}", { teams }) : "";
}

function goalWords({ victory, target = 0 }: Options): string {
  if (victory === "points")
    return t("{target, plural, one {A race to # point} other {A race to # points}}", { target });
  if (victory === "first-fall") return t("A team loses when either of its armies is out");
  return t(victory === "first-mate" ? "The first checkmate wins" : "The last army left wins");
}

export function optionsWords(options: Options): string {
  const points = options.points?.split(",").map(Number).map(figure).join(" / ");
  const headStarts = points && t("Head starts: {points}", { points });
  const falls = options.victory !== "first-fall" && fallsWords(options);
  return factsOf([goalWords(options), falls, teamsWords(options), headStarts]);
}

export const controlWords = ({ minutes, increment }: TimeControl) =>
  t("{minutes} min + {increment} s", { minutes: figure(minutes), increment: figure(increment) });

const ONE_GIVEN_UP = msg(
  "{role, select, queen {the queen} rook {a rook} bishop {a bishop} knight {a knight} other {a pawn}}",
  "in the list of “Without {pieces}”",
);
const BOTH_GIVEN_UP = msg(
  "{role, select, rook {both rooks} bishop {both bishops} other {both knights}}",
  "in the list of “Without {pieces}”",
);

/** As in "Without the queen and both rooks". */
export function oddsWords(odds: Role[]): string {
  const each = (role: Role) =>
    t(odds.indexOf(role) === odds.lastIndexOf(role) ? ONE_GIVEN_UP : BOTH_GIVEN_UP, { role });
  return t("Without {pieces}", { pieces: listOf([...new Set(odds)].map(each)) });
}

export const handicapWords = ({ odds, clock }: Handicap) =>
  factsOf([odds.length > 0 && oddsWords(odds), clock && controlWords(clock)]);
