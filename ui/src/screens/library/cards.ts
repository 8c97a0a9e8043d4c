// How a saved match is put into words.

import { characterAt } from "../../backend/cast";
import { aiRating } from "../../backend/strength";
import type { ImportReport, MatchCard, Seat } from "../../bindings";
import { isolated, withoutDirectionControls } from "../../kit/userText";
import { locale, msg, t } from "../../language";
import { factsOf, playerName, REASONS, resultTitle } from "../../words";
import { designTitle } from "../designer/titles";

export const TITLE_LETTERS = 120;

export function rivalsWords(names: string[]): string {
  const [one = "", other = ""] = names;
  return names.length === 2
    ? t("{one} vs {other}", { one, other })
    : new Intl.ListFormat(locale(), { style: "narrow" }).format(names);
}

/** Every player's moves count. */
export const movesWords = (count: number) =>
  t("{count, plural, one {# move} other {# moves}}", { count });

export type Titled = Pick<MatchCard, "title" | "seats"> & { design?: string | null };

/** Its own name, or else who played. */
export function titleOf({ title, seats, design }: Titled): string {
  if (design) return designTitle({ title });
  const names = seats.map((_, index) => playerName(seats, index + 1));
  return isolated(title).trim() || rivalsWords(names);
}

export const rowName = (card: MatchCard | null) => (card ? titleOf(card) : t("Unreadable match"));

export const isUnfinished = ({ result, oddResult, analysis, design }: MatchCard) =>
  !result && !oddResult && !analysis && !design;

export function seatWords(seats: Seat[], army: number): string {
  const [seat, name] = [seats[army - 1], playerName(seats, army)];
  const rating = seat && aiRating(characterAt(seat) ?? seat);
  return rating ? t("{name} (AI {rating})", { name, rating: String(rating) }) : name;
}

export function outcomeWords({ result, oddResult, seats, analysis }: MatchCard): string {
  if (analysis) return t("Analysis");
  if (!result)
    return oddResult ? `${t("No winner")} · ${oddResult}` : t(msg("Unfinished", "a match"));
  const title = resultTitle(result, seats);
  if (result.reason === "recorded") return title;
  return factsOf([
    title,
    t(result.reason === "resignation" ? "Resignation" : REASONS[result.reason]),
  ]);
}

/** `2024-01-31`, `2024-01` or `2024` in words, as far as it goes. */
export function dateWords(date: string | null): string {
  if (!date) return t("No date");
  const [year = 0, month, day] = date.split("-").map(Number);
  const known = {
    year: "numeric",
    month: month ? "short" : undefined,
    day: day ? "numeric" : undefined,
  } as const;
  // Unlike the constructor, this takes a year below 100 as it is.
  const time = new Date(0).setUTCFullYear(year, (month ?? 1) - 1, day ?? 1);
  return new Intl.DateTimeFormat(locale(), { ...known, timeZone: "UTC" }).format(time);
}

/** Short enough for any file system, even at four bytes a letter. */
export const fileName = (card: Titled, ending: string) =>
  [...withoutDirectionControls(titleOf(card))].slice(0, 50).join("") + ending;

export function importTitle(whole: ImportReport) {
  const { imported, skipped, annotated, failed, cancelled, stopped } = whole;
  if (stopped) return t("The import stopped");
  if (cancelled) return t("Import cancelled");
  if (imported > 0)
    return t("{count, plural, one {# game imported} other {# games imported}}", {
      count: imported,
    });
  if (annotated > 0) return t("Notes added");
  if (whole.profiles > 0) return t("Players imported");
  if (failed > 0) return t("Nothing was imported");
  return skipped > 0 ? t("Already saved") : t("No games found");
}
