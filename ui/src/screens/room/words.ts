import { aiRating, aiWords } from "../../backend/strength";
import type { Forfeit, Occupant, TableSummary, TableTerms } from "../../bindings";
import { armyName } from "../../kit";
import { controlWords, countOf, handicapWords, optionsWords } from "../../words";

export const clockWords = ({ clock }: TableTerms) => (clock ? controlWords(clock) : "No clock");

const graceWords = (seconds: number) =>
  seconds % 60 === 0 ? countOf(seconds / 60, "minute") : countOf(seconds, "second");

export function occupantWords(seat: Occupant, army: number): string {
  if (seat.type === "open") return "Free seat";
  return seat.type === "ai" ? aiWords(aiRating(seat) ?? 0) : seat.name || armyName(army);
}

/** The seat's own guest, also while an AI stands in. */
export const holderName = ({ seats }: TableSummary, army: number) =>
  occupantWords(seats[army - 1] ?? { type: "open" }, army);

export const fateWords = (forfeit: Forfeit) =>
  forfeit === "ai" ? "An AI takes over" : "The seat resigns";

export function isYours({ seats }: TableSummary, army: number) {
  const seat = seats[army - 1];
  return seat?.type === "guest" && seat.yours;
}

export const freeSeats = ({ seats }: TableSummary) =>
  seats.filter(({ type }) => type === "open").length;

export const isSeated = ({ seats }: TableSummary) =>
  seats.some((seat) => seat.type === "guest" && seat.yours);

/** What a guest agrees to by sitting down, one fact a line. */
export function termLines({ terms, seats }: TableSummary): string[] {
  const { options, graceSeconds, forfeit } = terms;
  const lines = [
    clockWords(terms),
    seats.length > 2 ? optionsWords(options) : `Draws follow the ${options.draws} rules`,
    terms.playingMinutes !== null && `The last round comes after ${terms.playingMinutes} minutes`,
    ...(terms.handicaps ?? [])
      .map(handicapWords)
      .map((words, index) => words !== "" && `${armyName(index + 1)}: ${words}`),
    terms.position !== null && "Starts from a set position",
    terms.shuffle && "Seats are shuffled at the start",
    terms.assist ? "Hints and mate warnings are allowed" : "No hints between separate guests",
    `After ${graceWords(graceSeconds)} away, a seat ${forfeit === "ai" ? "goes to an AI" : "resigns"}`,
  ];
  return lines
    .filter((line) => line !== false)
    .map((line) => line[0]?.toUpperCase() + line.slice(1));
}
