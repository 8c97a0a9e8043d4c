// What the characters are called, and what is said of them. Rust knows how they play.

import type { Seat } from "../bindings";
import { type Message, msg, t } from "../language";

interface Character {
  name: Message;
  /** How it plays. */
  manner: Message;
  /** What it says as a match begins. */
  greeting: Message;
}

export const CHARACTERS = {
  dewdrop: {
    name: msg("Dewdrop", "a character’s name"),
    manner: msg("Dewdrop has only just learned how the pieces move."),
    greeting: msg("Hello! I’m new to this. Which one is the horse?"),
  },
  snail: {
    name: msg("Snail", "a character’s name"),
    manner: msg("Snail gets there in small steps."),
    greeting: msg("No need to rush. I never do."),
  },
  puddle: {
    name: msg("Puddle", "a character’s name"),
    manner: msg("Puddle jumps in with both feet, and takes what it can."),
    greeting: msg("Splash! Let’s jump right in."),
  },
  moth: {
    name: msg("Moth", "a character’s name"),
    manner: msg("Moth flutters round your king, as if it were a lamp."),
    greeting: msg("Ooh, your king is so bright!"),
  },
  button: {
    name: msg("Button", "a character’s name"),
    manner: msg("Button brings its pieces out, one after another."),
    greeting: msg("Everything in its place. Shall we?"),
  },
  kite: {
    name: msg("Kite", "a character’s name"),
    manner: msg("Kite sends its pieces flying across the board."),
    greeting: msg("What a fine wind for chess!"),
  },
  pebble: {
    name: msg("Pebble", "a character’s name"),
    manner: msg("Pebble rolls its pawns forward and hopes for the best."),
    greeting: msg("Ready to roll!"),
  },
  hopscotch: {
    name: msg("Hopscotch", "a character’s name"),
    manner: msg("Hopscotch would sooner hop a knight than do anything else."),
    greeting: msg("One, two, and a hop to the side!"),
  },
  magpie: {
    name: msg("Magpie", "a character’s name"),
    manner: msg("Magpie sees a piece of yours, and must swap for it."),
    greeting: msg("What shiny pieces you have!"),
  },
  lantern: {
    name: msg("Lantern", "a character’s name"),
    manner: msg("Lantern takes its king for a walk, in any weather."),
    greeting: msg("A lovely evening for a walk."),
  },
  tortoise: {
    name: msg("Tortoise", "a character’s name"),
    manner: msg("Tortoise tucks its king in safely, and waits."),
    greeting: msg("Come and get me, if you can."),
  },
  wasp: {
    name: msg("Wasp", "a character’s name"),
    manner: msg("Wasp stings back at whoever last took from it."),
    greeting: msg("Leave my pieces alone, and we’ll be friends."),
  },
  tide: {
    name: msg("Tide", "a character’s name"),
    manner: msg("Tide keeps coming forward, and hates to go back."),
    greeting: msg("Here I come, wave after wave."),
  },
  comet: {
    name: msg("Comet", "a character’s name"),
    manner: msg("Comet flies its queen out early, and keeps her moving."),
    greeting: msg("Try to keep up with my queen!"),
  },
  acorn: {
    name: msg("Acorn", "a character’s name"),
    manner: msg("Acorn keeps what it has, and will not swap."),
    greeting: msg("What’s mine stays mine."),
  },
  scissors: {
    name: msg("Scissors", "a character’s name"),
    manner: msg("Scissors cuts across the board with its bishops."),
    greeting: msg("Snip, snip! Watch the diagonals."),
  },
  anvil: {
    name: msg("Anvil", "a character’s name"),
    manner: msg("Anvil lines up its rooks, and leans on them."),
    greeting: msg("I hope you like heavy pieces."),
  },
  ember: {
    name: msg("Ember", "a character’s name"),
    manner: msg("Ember goes for your king, with check after check."),
    greeting: msg("Things are about to get warm."),
  },
} satisfies Record<string, Character>;

export type CharacterId = keyof typeof CHARACTERS;

const isCharacter = (id: string): id is CharacterId => Object.hasOwn(CHARACTERS, id);

/** The character in a seat. A person has none, nor has a plain AI. */
export function characterOf(seat: Seat | undefined): CharacterId | undefined {
  const id = seat?.level ? seat.id : undefined;
  return id && isCharacter(id) ? id : undefined;
}

/** A character's name in the player's language, and anyone else's as it was written. */
export function nameOf(seat: Seat): string {
  const id = characterOf(seat);
  return id ? t(CHARACTERS[id].name) : seat.name;
}
