// The words for what can go wrong in a room, or on the way to one.

import type { RoomProblem } from "../bindings";
import { type Message, msg, t } from "../language";

const NOT_NOW = msg("That cannot be done at this table now.");
const NOT_UNDERSTOOD = msg("The room did not understand that. Reload, and try again.");

const WORDS: Record<RoomProblem["type"], Message> = {
  malformed: NOT_UNDERSTOOD,
  "hello-first": NOT_UNDERSTOOD,
  "no-such-seat": NOT_UNDERSTOOD,
  "no-such-character": NOT_UNDERSTOOD,
  "invalid-grace": NOT_UNDERSTOOD,
  "not-watching": NOT_NOW,
  "not-begun": NOT_NOW,
  "not-ended": NOT_NOW,
  "not-played": NOT_NOW,
  "not-your-seat": NOT_NOW,
  "pace-fixed": NOT_NOW,
  "too-fast": msg("That was too fast. Wait a moment."),
  "no-such-table": msg("This table is gone."),
  "room-full": msg("The room is full. Try again later."),
  "too-many-tables": msg("Too many tables are open. Close one first."),
  "at-too-many-tables": msg("You are at too many tables. Finish or close one first."),
  "ai-busy": msg("The room’s AI is too busy. Try again soon."),
  "hint-on-its-way": msg("Your hint is on its way."),
  crowded: msg("Too many people are watching this table."),
  "match-too-long": msg("This match is as long as a room allows, so no more moves can be made."),
  "too-many-shapes": msg("That is too many arrows to show to your team."),
  "seat-taken": msg("Someone else has just taken that seat."),
  "seat-kept": msg("That seat is kept for its player."),
  begun: msg("The match has already begun."),
  "players-only": msg("Only the players at this table can do that."),
  "creator-only": msg("Only the person who opened this table can do that."),
  "host-only": msg("Only the host can do that."),
  "no-help": msg("Hints are not allowed at this table."),
  "blank-name": msg("A name needs at least one letter."),
  "already-over": msg("In that position the match is already over."),
  "not-saved-yet": msg("That was played, but the room could not save it yet."),
  "invitation-cut": msg("A part of this link is missing. Ask your friend to send it again."),
  "invitation-replaced": msg("This link no longer works. Ask the host for the new one."),
  "other-version": msg(
    "You and your friend have different versions of Sixfold Chess. Update both, and try again.",
  ),
  "not-a-relay": msg("A relay’s address begins with https://."),
  "relay-unreachable": msg(
    "The relay that joins you to your friends cannot be reached. Check your internet connection.",
  ),
  "host-absent": msg(
    "The host does not answer. Their device may be asleep, or the game closed. The match waits, and the clocks are stopped.",
  ),
};

export const roomProblemWords = ({ type }: RoomProblem) => t(WORDS[type]);
