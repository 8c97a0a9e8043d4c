// How the characters take what the people at this device do to them, and do back.

import { useEffect, useRef, useState } from "preact/hooks";
import type { TableState } from "../../backend/table";
import type { Told } from "../../bindings";
import { CHARACTERS, characterOf } from "../../characters";
import type { Mood } from "../../characters/Face";
import { type Message, msg } from "../../language";
import { preferences } from "../../preferences";

const SHOWN_MS = 3500;
/** After a character has spoken, faces alone react for this many rounds. */
const QUIET_ROUNDS = 3;

export interface Reaction {
  army: number;
  mood?: Mood;
  words?: Message;
}

type Table = Pick<TableState, "seats" | "yours" | "scene" | "plies">;

const PRAISE = [msg("Good one!"), msg("Oh! I didn’t see that."), msg("Hey, I needed that!")];
const GLEE = [msg("Got one!"), msg("I’ll take that, thank you.")];

const isCharacter = ({ seats }: Table, army: number) => characterOf(seats[army - 1]) !== undefined;

/** Pawns come and go without a word. */
export function reactionTo(told: Told, table: Table): Reaction | undefined {
  if (told.type !== "move") return undefined;
  const { army: mover, taken, round } = told;
  const prize = taken && taken.role !== "pawn" ? taken : undefined;
  const oneOf = (sayings: Message[]) => sayings[round % sayings.length];
  if (isCharacter(table, mover)) {
    const isYours = prize?.army && table.yours.includes(prize.army);
    return isYours ? { army: mover, mood: "glad", words: oneOf(GLEE) } : undefined;
  }
  if (!table.yours.includes(mover)) return undefined;
  if (prize?.army && isCharacter(table, prize.army)) {
    const words = prize.role === "queen" ? msg("Oh no, my queen!") : oneOf(PRAISE);
    return { army: prize.army, mood: "startled", words };
  }
  const checked =
    told.san.endsWith("+") && table.scene.checks.find(({ army }) => isCharacter(table, army));
  return checked
    ? { army: checked.army, mood: "startled", words: msg("Eek, my king!") }
    : undefined;
}

function greeting(table: Table): Reaction | undefined {
  const army = table.scene.active.find((it) => isCharacter(table, it));
  const id = army && characterOf(table.seats[army - 1]);
  return id && table.plies < table.seats.length
    ? { army, words: CHARACTERS[id].greeting }
    : undefined;
}

/** The last word goes to the best placed of the opponents. */
export function farewell(table: Table): Reaction | undefined {
  const { scene, seats, yours } = table;
  const winners = scene.result?.winners ?? [];
  const isWon = yours.some((army) => winners.includes(army));
  const [army] = seats
    .map((_, index) => index + 1)
    .filter((it) => isCharacter(table, it) && !(isWon && winners.includes(it)))
    .sort((one, other) => (scene.places[one - 1] ?? 0) - (scene.places[other - 1] ?? 0));
  if (!army) return undefined;
  if (isWon) return { army, mood: "beaten", words: msg("You beat me. Well played!") };
  return {
    army,
    mood: winners.includes(army) ? "glad" : undefined,
    words: msg("Good game! Thank you for playing."),
  };
}

/** The reaction that is on show, if the player wants any. */
export function useReaction(state: TableState): Reaction | undefined {
  const { history, plies, seats, scene, yours } = state;
  const [reaction, setReaction] = useState(() => greeting(state));
  const latest = useRef({ heard: history.length, spokenAt: -Infinity }).current;
  useEffect(() => {
    const news = history.slice(latest.heard);
    if (history.length < latest.heard) setReaction(undefined);
    latest.heard = history.length;
    // More than a round at once is a Redo.
    if (news.length > seats.length) return;
    const next = news.map(({ told }) => reactionTo(told, state)).findLast(Boolean);
    if (!next) return;
    const maySpeak = Math.abs(plies - latest.spokenAt) >= QUIET_ROUNDS * scene.active.length;
    if (maySpeak) latest.spokenAt = plies;
    // Words that are being read are not cut short by a face, unless the speaker's mood has turned.
    const holds = ({ words, army, mood = next.mood }: Reaction) =>
      words && (army !== next.army || mood === next.mood);
    setReaction((shown) =>
      maySpeak ? next : shown && holds(shown) ? shown : { ...next, words: undefined },
    );
  }, [history]);
  useEffect(() => {
    const timer = reaction && setTimeout(() => setReaction(undefined), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [reaction]);
  if (!preferences.reactions.value || yours.length === 0) return undefined;
  return scene.result ? farewell(state) : reaction;
}
