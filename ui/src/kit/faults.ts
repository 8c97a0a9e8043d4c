// The words for each of Rust's faults. A new code does not compile until it has some.

import type { Fault, FileCause } from "../bindings";
import { t } from "../language";
import { armyName } from "./armies";

type Words = { [Each in Fault as Each["code"]]: string | ((fault: Each) => string) };

const CAUSES: Record<FileCause, string> = {
  missing: "it is not there",
  denied: "you do not have permission",
  full: "the disk is full",
  "is-folder": "it is a folder",
  "in-the-way": "a file stands where a folder should be",
  other: "the system refused",
};

const WORDS: Words = {
  "no-table": "no match is open",
  "not-allowed": "that is not yours to do at this table",
  "not-your-turn": "it is not your turn",
  stale: "the position has changed since then",
  paused: "the match is paused",
  ended: "the match has ended",
  "nothing-to": ({ action }) => `there is nothing to ${action}`,
  "name-too-long": ({ most }) => `a name is at most ${most} characters long`,
  "name-not-text": "a name cannot hold control characters",
  "no-such-rating": ({ rating }) => `the AI cannot play at a rating of ${rating}`,
  "no-such-level": ({ level }) => `the AI has no level ${level}`,
  "invalid-clock": "a clock has 1 to 60 minutes and 0 to 30 seconds of increment",
  "invalid-playing-time": "a playing time is 5 to 180 minutes, on a board of three or more armies",
  "not-in-match": ({ army }) => `${armyName(army)} is not in the match`,
  "no-claim": "no draw can be claimed",
  "no-call": "only a match of three or more armies can be called",
  "no-such-exercise": () => t("there is no such exercise"),

  "not-a-move": ({ text }) => `“${text}” is not a move`,
  "no-such-cell": ({ cell }) => `this board has no cell “${cell}”`,
  "illegal-move": ({ text }) => `${text ? `“${text}”` : "that"} is not a legal move`,
  "ambiguous-move": ({ text }) => `“${text}” is ambiguous: more than one piece can go there`,
  "missing-promotion": ({ text }) => `“${text}” needs a piece to promote to`,
  "too-many-moves": ({ most }) => `a diagram takes at most ${most} moves`,
  "invalid-position": ({ problem }) => problem,
  "invalid-options": ({ problem }) => problem,
  "wrong-board": ({ found, wanted }) => `the position is for the ${found} board, not ${wanted}`,
  "invalid-odds": ({ army }) =>
    `${armyName(army)} can give as odds only its queen, rooks, bishops and knights, each once`,
  "odds-with-position": "piece odds are given from the board’s first position, not a pasted one",
  "wrong-handicaps": ({ found, wanted }) =>
    `the board needs ${wanted} handicaps or none, not ${found}`,
  "wrong-seats": ({ found, wanted }) => `the board needs ${wanted} seats, not ${found}`,

  "search-failed": "the AI could not finish thinking: try again",
  "no-such-match": "the library holds no such match",
  "no-such-step": "the match has no such move",
  "match-over-here": "the match is over here: go back a move to play on",
  "played-moves-stay": "the moves of a match stay as they were played",
  "comment-too-long": ({ most }) => `a comment has at most ${most} characters`,
  "too-many-notes": ({ problem }) => `that cannot be added, for then ${problem}`,
  "title-too-long": ({ most }) => `a match’s name has at most ${most} characters`,
  "newer-match": ({ id }) =>
    `match ${id} was saved by a newer release of Sixfold Chess: update to open it`,
  "unreadable-match": ({ id }) => `match ${id} is damaged and cannot be read`,

  "player-exists": ({ name }) =>
    name ? `there is a player called ${name} already` : "give a name",
  "no-such-player": "that player has been removed",
  "too-many-players": ({ most }) => `a device keeps at most ${most} players: remove one first`,

  "newer-library":
    "the library was saved by a newer release of Sixfold Chess. It is untouched: update to open it",
  "foreign-library": "the library’s file belongs to another program, and is untouched",
  "damaged-library":
    "the library is damaged. Close every copy of Sixfold Chess and open it again to recover what can be read",
  "library-recovered": ({ aside, whole }) =>
    t(
      "The library was damaged, and is set aside as {aside}. {whole, plural, =0 {No match is whole.} one {# match is whole.} other {# matches are whole.}}",
      { aside, whole },
    ),
  "library-folder": ({ path, cause }) => `the library cannot use ${path}: ${CAUSES[cause]}`,
  "library-unreachable":
    "the library cannot be reached: its storage may be full, read-only or gone",
  "library-read-only": "the library is read-only",
  "library-busy": "another program is holding the library",
  "storage-full": "the storage is full",

  "cannot-read": ({ cause }) => `the file cannot be read: ${CAUSES[cause]}`,
  "cannot-write": ({ cause }) => `the file cannot be written: ${CAUSES[cause]}`,
  "not-importable": ({ problem }) => problem,
  "preferences-not-kept": "this setting could not be saved, and lasts only until you leave",
  "not-downloaded":
    "this part of the game has not been downloaded yet. Connect to the internet and try again",

  "not-a-room-address": ({ address }) => `“${address}” is not a room’s address`,
  "room-silent": "the room does not answer",
  "not-a-room": "something answers at that address, but it is not a room",
  "room-unreachable": "no room can be reached at that address. Check it, and that the room is open",
  "room-not-secure": "no secure connection can be made: the room’s certificate may be wrong",
  "port-taken": ({ port }) => `another program is using port ${port}: choose another`,
  "cannot-listen": ({ address }) =>
    `no room can be opened at ${address}: try another network or port`,
  "room-file-in-use": "another copy of Sixfold Chess is hosting this room",
  "room-cannot-save": "the room cannot save at the moment",
  "room-file-unusable": ({ path }) => `the room cannot keep its tables in ${path}`,

  internal: "something went wrong inside Sixfold Chess",
};

export const isFault = (error: unknown): error is Fault =>
  typeof error === "object" &&
  error !== null &&
  "code" in error &&
  Object.hasOwn(WORDS, String(error.code));

/** A clause, to stand in a sentence or to be made one by `messageOf`. */
export function faultWords(fault: Fault): string {
  const words = WORDS[fault.code] as string | ((fault: Fault) => string);
  return typeof words === "string" ? words : words(fault);
}
