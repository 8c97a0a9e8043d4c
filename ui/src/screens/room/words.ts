import { aiRating, aiWords } from "../../backend/strength";
import type { Forfeit, Occupant, Seat, TableSummary, TableTerms } from "../../bindings";
import { characterOf, nameOf } from "../../characters";
import { armyName } from "../../kit";
import { isolated } from "../../kit/userText";
import { msg, t } from "../../language";
import { controlWords, factsOf, handicapWords, optionsWords } from "../../words";

export const AWAY = msg("Away", "a player is not at the table");

export const clockWords = ({ clock }: TableTerms) => (clock ? controlWords(clock) : t("No clock"));

export const graceWords = (seconds: number) =>
  seconds % 60 === 0
    ? t("{count, plural, one {# minute} other {# minutes}}", { count: seconds / 60 })
    : t("{count, plural, one {# second} other {# seconds}}", { count: seconds });

export const helpWords = (assist: boolean) => t(assist ? "Hints are allowed" : "No hints");

/** As a match has it, if it is an AI's. */
export const aiSeatOf = (seat: Occupant): Seat | undefined =>
  seat.type === "ai"
    ? { name: "", level: seat.level, rating: seat.rating, id: seat.character }
    : undefined;

export function occupantWords(seat: Occupant, army: number): string {
  if (seat.type === "guest") return isolated(seat.name) || armyName(army);
  const ai = aiSeatOf(seat);
  if (!ai) return t("Free seat");
  const rating = aiRating(ai) ?? 0;
  return characterOf(ai) ? factsOf([nameOf(ai), String(rating)]) : aiWords(rating);
}

/** The seat's own guest, also while an AI stands in. */
export const holderName = ({ seats }: TableSummary, army: number) =>
  occupantWords(seats[army - 1] ?? { type: "open" }, army);

/** A countdown stands after it. */
export const fateWords = (forfeit: Forfeit) =>
  t(
    forfeit === "ai"
      ? "When the time is up, an AI plays for you."
      : "When the time is up, you resign.",
  );

export function isYours({ seats }: TableSummary, army: number) {
  const seat = seats[army - 1];
  return seat?.type === "guest" && seat.yours;
}

export const freeSeats = ({ seats }: TableSummary) =>
  seats.filter(({ type }) => type === "open").length;

export const ownSeatName = ({ seats }: TableSummary) =>
  seats.flatMap((seat) => (seat.type === "guest" && seat.yours ? [seat.name] : []))[0];

export const isSeated = (summary: TableSummary) => ownSeatName(summary) !== undefined;

/** What a guest agrees to by sitting down, one fact a line. */
export function termLines({ terms, seats }: TableSummary): string[] {
  const { options, graceSeconds, forfeit, playingMinutes: minutes } = terms;
  const draws = t(options.draws === "casual" ? "Casual draws" : "Tournament draws");
  const time = graceWords(graceSeconds);
  const lines = [
    clockWords(terms),
    seats.length > 2 ? optionsWords(options) : draws,
    minutes !== null &&
      t("The last round comes after {minutes, plural, one {# minute} other {# minutes}}", {
        minutes,
      }),
    ...(terms.handicaps ?? [])
      .map(handicapWords)
      .map((words, index) => words !== "" && factsOf([armyName(index + 1), words])),
    terms.position !== null && t("Starts from a set position"),
    terms.shuffle && t("Seats are shuffled at the start"),
    helpWords(terms.assist),
    forfeit === "ai"
      ? t("If you are away for {time}, an AI plays for you", { time })
      : t("If you are away for {time}, you resign", { time }),
  ];
  return lines.filter((line) => line !== false);
}
