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
    manner: msg("Has only just learned how the pieces move.", "said of Dewdrop"),
    greeting: msg("Hello! I’m new to this. Which one is the horse?", "said by Dewdrop"),
  },
  snail: {
    name: msg("Snail", "a character’s name"),
    manner: msg("Gets there in small steps.", "said of Snail"),
    greeting: msg("No need to rush. I never do.", "said by Snail"),
  },
  puddle: {
    name: msg("Puddle", "a character’s name"),
    manner: msg("Jumps in with both feet, and takes what it can.", "said of Puddle"),
    greeting: msg("Splash! Let’s jump right in.", "said by Puddle"),
  },
  moth: {
    name: msg("Moth", "a character’s name"),
    manner: msg("Flutters round your king, as if it were a lamp.", "said of Moth"),
    greeting: msg("Ooh, your king is so bright!", "said by Moth"),
  },
  button: {
    name: msg("Button", "a character’s name"),
    manner: msg("Brings its pieces out, one after another.", "said of Button"),
    greeting: msg("Everything in its place. Shall we?", "said by Button"),
  },
  kite: {
    name: msg("Kite", "a character’s name"),
    manner: msg("Sends its pieces flying across the board.", "said of Kite"),
    greeting: msg("What a fine wind for chess!", "said by Kite"),
  },
  pebble: {
    name: msg("Pebble", "a character’s name"),
    manner: msg("Rolls its pawns forward and hopes for the best.", "said of Pebble"),
    greeting: msg("Ready to roll!", "said by Pebble"),
  },
  hopscotch: {
    name: msg("Hopscotch", "a character’s name"),
    manner: msg("Would sooner hop a knight than do anything else.", "said of Hopscotch"),
    greeting: msg("One, two, and a hop to the side!", "said by Hopscotch"),
  },
  magpie: {
    name: msg("Magpie", "a character’s name"),
    manner: msg("Sees a piece of yours, and must swap for it.", "said of Magpie"),
    greeting: msg("What shiny pieces you have!", "said by Magpie"),
  },
  lantern: {
    name: msg("Lantern", "a character’s name"),
    manner: msg("Takes its king for a walk, in any weather.", "said of Lantern"),
    greeting: msg("A lovely evening for a walk.", "said by Lantern"),
  },
  tortoise: {
    name: msg("Tortoise", "a character’s name"),
    manner: msg("Tucks its king in safely, and waits.", "said of Tortoise"),
    greeting: msg("Come and get me, if you can.", "said by Tortoise"),
  },
  wasp: {
    name: msg("Wasp", "a character’s name"),
    manner: msg("Stings back at whoever last took from it.", "said of Wasp"),
    greeting: msg("Leave my pieces alone, and we’ll be friends.", "said by Wasp"),
  },
  tide: {
    name: msg("Tide", "a character’s name"),
    manner: msg("Keeps coming forward, and hates to go back.", "said of Tide"),
    greeting: msg("Here I come, wave after wave.", "said by Tide"),
  },
  comet: {
    name: msg("Comet", "a character’s name"),
    manner: msg("Flies its queen out early, and keeps her moving.", "said of Comet"),
    greeting: msg("Try to keep up with my queen!", "said by Comet"),
  },
  acorn: {
    name: msg("Acorn", "a character’s name"),
    manner: msg("Keeps what it has, and will not swap.", "said of Acorn"),
    greeting: msg("What’s mine stays mine.", "said by Acorn"),
  },
  scissors: {
    name: msg("Scissors", "a character’s name"),
    manner: msg("Cuts across the board with its bishops.", "said of Scissors"),
    greeting: msg("Snip, snip! Watch the diagonals.", "said by Scissors"),
  },
  anvil: {
    name: msg("Anvil", "a character’s name"),
    manner: msg("Lines up its rooks, and leans on them.", "said of Anvil"),
    greeting: msg("I hope you like heavy pieces.", "said by Anvil"),
  },
  ember: {
    name: msg("Ember", "a character’s name"),
    manner: msg("Goes for your king, with check after check.", "said of Ember"),
    greeting: msg("Things are about to get warm.", "said by Ember"),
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
