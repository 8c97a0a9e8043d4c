// The menu of who can play a seat.

import { cast, characterAt } from "../../backend/cast";
import { AI_RATINGS, aiRating, aiSeat, aiWords } from "../../backend/strength";
import type { PlayerView, Seat } from "../../bindings";
import { nameOf } from "../../characters";
import { t } from "../../language";
import { shownName } from "../players/words";
import { FRIEND, NOBODY, type PlannedSeat, SUGGESTED } from "./plan";

export interface Controller {
  key: string;
  text: string;
  seat: PlannedSeat;
}

const ofCharacter = (seat: Seat): Controller => ({
  key: seat.id ?? "",
  text: `${nameOf(seat)} · ${seat.rating}`,
  seat,
});

const ofRating = (rating: number): Controller => ({
  key: `ai-${rating}`,
  text: aiWords(rating),
  seat: aiSeat(rating),
});

const ofPlayer = ({ id, settings: { name } }: PlayerView): Controller => ({
  key: `player-${id}`,
  text: shownName(name),
  seat: { name, level: null, id },
});

export interface Offer {
  /** Players who can be handed the seat. */
  players?: PlayerView[];
  /** Whether the choice of a character can be left to the game. */
  suggests?: boolean;
  /** Whether the seat can wait for a friend on another device. */
  friends?: boolean;
}

/** The menu for a seat, and the key of the entry that it has now. */
export function controllersOf(seat: PlannedSeat, { players = [], suggests, friends }: Offer) {
  const [character, rating] = [characterAt(seat), aiRating(seat)];
  const own = players.find(({ id }) => id === seat.id);
  const person = { key: "person", text: t(own ? "Someone else" : "Person"), seat: NOBODY };
  const text = seat.suggested
    ? t("{rating} · Suggested", { rating: String(rating) })
    : t("Suggested");
  const suggested = { key: "suggested", text, seat: SUGGESTED };
  const ai = character ? ofCharacter(character) : rating !== null && ofRating(rating);
  const friend = { key: "friend", text: t("A friend"), seat: FRIEND };
  const human = seat.friend ? friend : own ? ofPlayer(own) : person;
  const present = seat.suggested ? suggested : ai || human;
  const usual = [
    person,
    ...(friends ? [friend] : []),
    ...players.map(ofPlayer),
    ...(suggests ? [suggested] : []),
    ...cast.map(ofCharacter),
    ...AI_RATINGS.filter((it) => it > (cast.at(-1)?.rating ?? 0)).map(ofRating),
  ];
  const all = usual.some(({ key }) => key === present.key) ? usual : [...usual, present];
  return { all, key: present.key };
}
