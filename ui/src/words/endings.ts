// How armies go out and matches end. Given `you`, that army's player is spoken to, not named.

import type { Fall, Fate, Outcome, Reason, Scene, Seat, Told } from "../bindings";
import { armyName } from "../kit/armies";
import { type Message, msg, t } from "../language";
import { listOf } from "./figures";
import { spokenMove } from "./moves";
import { about, playerName } from "./names";
import { optionsWords } from "./terms";

export const REASONS: Record<Reason, Message> = {
  checkmate: msg("Checkmate"),
  "king-captured": msg("King captured"),
  stalemate: msg("Stalemate"),
  resignation: msg("Resigned"),
  time: msg("Out of time"),
  "time-unwinnable": msg("Out of time"),
  "dead-position": msg("No checkmate possible"),
  repetition: msg("Repetition"),
  "quiet-moves": msg("Fifty-move rule"),
  agreement: msg("Agreed", "how a match was drawn"),
  recorded: msg("As recorded"),
  points: msg("Most points"),
  called: msg("Finished early"),
};

function mateWords({ army, by, reason }: Fall, seats: Seat[], you?: number): string {
  const isCapture = reason === "king-captured";
  if (!by)
    return t(
      "{who, select, you {You are checkmated.} other {{name} is checkmated.}}",
      about(seats, army, you),
    );
  if (army === you) {
    return t(isCapture ? "{name} captured your king." : "{name} checkmated you.", about(seats, by));
  }
  const values = {
    ...about(seats, by, you),
    loser: playerName(seats, army),
  };
  return t(
    isCapture
      ? "{who, select, you {You captured {loser}’s king.} other {{name} captured {loser}’s king.}}"
      : "{who, select, you {You checkmated {loser}.} other {{name} checkmated {loser}.}}",
    values,
  );
}

const WAYS_OUT: Partial<Record<Reason, Message>> = {
  stalemate: msg(
    "{who, select, you {You have no move left, so you are out.} other {{name} has no move left, and is out.}}",
  ),
  time: msg("{who, select, you {You ran out of time.} other {{name} ran out of time.}}"),
  resignation: msg("{who, select, you {You resigned.} other {{name} resigned.}}"),
};

/** Why an army is out, and whose doing it was. */
export function fallWords(fall: Fall, seats: Seat[], you?: number): string {
  const way = WAYS_OUT[fall.reason];
  if (!way) return mateWords(fall, seats, you);
  const out = t(way, about(seats, fall.army, you));
  if (!fall.by || seats.length === 2) return out;
  const credit = t(
    "{who, select, you {You were giving check, so it counts as your checkmate.} other {{name} was giving check, so it counts as their checkmate.}}",
    about(seats, fall.by, you),
  );
  return `${out} ${credit}`;
}

function fateWords({ by }: Fall, fate: Fate, seats: Seat[], you?: number): string {
  switch (fate) {
    case "conquered":
      return t(
        "{who, select, you {That army’s pieces are yours now.} other {{name} takes over that army’s pieces.}}",
        about(seats, by ?? 0, you),
      );
    case "frozen":
      return t("That army’s pieces freeze.");
    case "removed":
      return t("That army’s pieces leave the board.");
    case "left":
      return "";
  }
}

export function resultTitle({ winners }: Outcome, seats: Seat[], you?: number): string {
  const [first, ally] = winners;
  if (!first) return t(msg("Draw", "result"));
  if (!ally)
    return t("{who, select, you {You win!} other {{name} wins}}", about(seats, first, you));
  if (you && winners.includes(you)) return t("Your team wins!");
  return t("{names} win", { names: listOf(winners.map((army) => playerName(seats, army))) });
}

const DRAWS: Partial<Record<Reason, Message>> = {
  stalemate: msg("Stalemate: the king is not in check, but there is no move to play."),
  "time-unwinnable": msg("A clock ran out, but the other side could never have given checkmate."),
  "dead-position": msg("Nobody can give checkmate any more."),
  repetition: msg("The same position kept coming back."),
  "quiet-moves": msg("Too many moves went by with no capture and no pawn move."),
  agreement: msg("Everyone still playing agreed to a draw."),
  called: msg("The match was finished early, with nobody ahead."),
};

type Ending = Pick<Scene, "falls" | "scores" | "options" | "wonBy">;

function raceWords({ winners, reason }: Outcome, { scores, options }: Ending): string {
  const [points, target] = [scores[(winners[0] ?? 0) - 1]?.teamPoints ?? 0, options.target ?? 0];
  if (reason === "called") {
    return t(
      "The match was finished early, and won with {points, plural, one {# point} other {# points}}.",
      { points },
    );
  }
  return t(
    points >= target
      ? "The race to {target} is won with {points, plural, one {# point} other {# points}}."
      : "The race could go no further, and is won with {points, plural, one {# point} other {# points}}.",
    { points, target },
  );
}

/** Which rule ended the match. */
export function resultWords(result: Outcome, ending: Ending, seats: Seat[], you?: number): string {
  const last = ending.falls.at(-1);
  if (ending.wonBy === "points") return raceWords(result, ending);
  if (!ending.wonBy || !last)
    return t(DRAWS[result.reason] ?? msg("The result is as it was recorded."));
  if (seats.length === 2) return fallWords(last, seats, you);
  if (ending.wonBy === "first-fall")
    return `${fallWords(last, seats, you)} ${t("With that, the whole team has lost.")}`;
  const lastLeft = t(
    result.winners.length > 1 ? "The last team left wins." : "The last army left wins.",
  );
  const rule = ending.wonBy === "first-mate" ? t("The first checkmate wins.") : lastLeft;
  return `${fallWords(last, seats, you)} ${rule}`;
}

/** One entry of the history, in sentences. */
export function toldWords(told: Told, seats: Seat[], you?: number): string {
  switch (told.type) {
    case "move":
      return t("{name}: {move}.", {
        name: playerName(seats, told.army, you),
        move: spokenMove(told.san),
      });
    case "fall":
      return `${fallWords(told.fall, seats, you)} ${fateWords(told.fall, told.fate, seats, you)}`.trim();
    case "options":
      return t("The rules have changed: {rules}.", { rules: optionsWords(told.options) });
    case "takeOver":
      return t(
        "{who, select, you {You take over {army}’s army.} other {{name} takes over {army}’s army.}}",
        {
          ...about(seats, told.from, told.army === you ? told.from : you),
          army: armyName(told.army),
        },
      );
    case "lastRound":
      return t("Time is up: this is the last round.");
    case "end": {
      const { winners, reason } = told.result;
      const why = DRAWS[reason];
      if (winners.length > 0 || !why) return resultTitle(told.result, seats, you);
      return `${t("It is a draw.")} ${t(why)}`;
    }
  }
}
