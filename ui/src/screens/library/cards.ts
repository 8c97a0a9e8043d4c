// How a saved match is put into words.

import { characterAt } from "../../backend/cast";
import { aiRating } from "../../backend/strength";
import type { ImportReport, MatchCard, Seat } from "../../bindings";
import { isolated, withoutDirectionControls } from "../../kit/userText";
import { t } from "../../language";
import { countOf, playerName, REASONS, resultTitle } from "../../words";

/** Its own name, or else who played. */
export function titleOf({ title, seats }: Pick<MatchCard, "title" | "seats">): string {
  const names = seats.map((_, index) => playerName(seats, index + 1));
  return isolated(title).trim() || names.join(seats.length === 2 ? " vs " : ", ");
}

export const rowName = (card: MatchCard | null) => (card ? titleOf(card) : "Unreadable match");

export const isUnfinished = ({ result, oddResult, analysis }: MatchCard) =>
  !result && !oddResult && !analysis;

export function seatWords(seats: Seat[], army: number): string {
  const [seat, name] = [seats[army - 1], playerName(seats, army)];
  const rating = seat && aiRating(characterAt(seat) ?? seat);
  return rating ? t("{name} (AI {rating})", { name, rating: String(rating) }) : name;
}

export function outcomeWords({ result, oddResult, seats, analysis }: MatchCard): string {
  if (analysis) return "Analysis";
  if (!result) return oddResult ? `No winner · ${oddResult}` : "Unfinished";
  const title = resultTitle(result, seats);
  if (result.reason === "recorded") return title;
  return `${title} · ${result.reason === "resignation" ? "Resignation" : t(REASONS[result.reason])}`;
}

/** `2024-01-31`, `2024-01` or `2024` in words, as far as it goes. */
export function dateWords(date: string | null): string {
  if (!date) return "Undated";
  const [year, month, day] = date.split("-").map(Number);
  const monthName =
    month && new Date(2000, month - 1).toLocaleDateString("en-GB", { month: "short" });
  return [day, monthName, year].filter(Boolean).join(" ");
}

/** Short enough for any file system, even at four bytes a letter. */
export const fileName = (card: Pick<MatchCard, "title" | "seats">, ending: string) =>
  [...withoutDirectionControls(titleOf(card))].slice(0, 50).join("") + ending;

export function importTitle(whole: ImportReport) {
  const { imported, skipped, annotated, failed, cancelled, stopped } = whole;
  if (stopped) return "The import stopped";
  if (cancelled) return "Import cancelled";
  if (imported > 0) return `${countOf(imported, "game")} imported`;
  if (annotated > 0) return "Notes added";
  if (whole.profiles > 0) return "Players imported";
  if (failed > 0) return "Nothing was imported";
  return skipped > 0 ? "Already in the library" : "No games found";
}
