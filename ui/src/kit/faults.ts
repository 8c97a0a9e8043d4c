// The sentences for each of Rust's faults. A new code does not compile until it has some.

import type { Fault, FileCause, TableAction } from "../bindings";
import { type Message, msg, t } from "../language";
import { boardTitle } from "../language/boards";
import { armyName } from "./armies";
import { type Sentences, sentenceFor } from "./problems/coded";
import { fileProblemWords, languagesWords, linkProblemWords } from "./problems/files";
import { noSuchSquare, optionsProblemWords, positionProblemWords } from "./problems/positions";
import { roomProblemWords } from "./roomFaults";
import { isolated } from "./userText";

const CAUSES: Record<FileCause, Message> = {
  missing: msg("It is not there."),
  denied: msg("You do not have permission."),
  full: msg("The disk is full."),
  "is-folder": msg("It is a folder."),
  "in-the-way": msg("A file stands where a folder should be."),
  other: msg("The system refused."),
};

const NO_QUESTION = msg("There is nothing to answer any more.");
const NO_TIME_BACK = msg(
  "That move cannot be taken back, because a clock would have no time left.",
);

const NOTHING_TO: Record<TableAction, Message> = {
  undo: msg("There is nothing to undo."),
  "undo-on-the-clock": NO_TIME_BACK,
  redo: msg("There is nothing to redo."),
  "take-back": msg("There is no move to take back."),
  "take-back-on-the-clock": NO_TIME_BACK,
  decline: NO_QUESTION,
  accept: NO_QUESTION,
  offer: NO_QUESTION,
  answer: NO_QUESTION,
  step: msg("It is a person’s turn, not an AI’s."),
  "take-over": msg("That army cannot be taken over."),
};

const NOT_FOR_BOARD = msg("The number of players does not fit this board.");
const NO_SUCH_STRENGTH = msg("The AI cannot play at that strength.");

const WORDS: Sentences<Fault> = {
  "no-table": msg("No match is open."),
  "not-allowed": msg("You cannot do that in this match."),
  "not-your-turn": msg("It is not your turn."),
  stale: msg("The position has changed since then."),
  paused: msg("The match is paused."),
  ended: msg("The match has ended."),
  "nothing-to": ({ action }) => t(NOTHING_TO[action]),
  "name-too-long": ({ most }) =>
    t("That name is too long. The limit is {most, plural, one {# letter} other {# letters}}.", {
      most,
    }),
  "name-not-text": msg("That name has hidden signs in it. Type it again."),
  "no-such-rating": NO_SUCH_STRENGTH,
  "no-such-level": NO_SUCH_STRENGTH,
  "invalid-clock": msg("A clock has 1 to 60 minutes, and adds 0 to 30 seconds for each move."),
  "invalid-playing-time": msg(
    "A playing time is 5 to 180 minutes, on a board with three or more armies.",
  ),
  "not-in-match": ({ army }) => t("{army} is not in the match.", { army: armyName(army) }),
  "no-claim": msg("No draw can be claimed now."),
  "no-call": msg("Only a match with three or more armies can be finished early."),
  "no-such-exercise": msg("There is no such exercise."),

  "not-a-move": ({ text }) => t("“{text}” is not a move.", { text }),
  "no-such-cell": noSuchSquare,
  "illegal-move": ({ text }) =>
    text ? t("“{text}” is not a legal move.", { text }) : t("That is not a legal move."),
  "ambiguous-move": ({ text }) =>
    t("“{text}” is not clear: more than one piece can go there.", { text }),
  "missing-promotion": ({ text }) =>
    t("“{text}” does not say which piece the pawn becomes.", { text }),
  "too-many-moves": ({ most }) => t("That is too many moves. The limit is {most}.", { most }),
  "invalid-position": ({ problems }) => problems.map(positionProblemWords).join(" "),
  "invalid-options": ({ problem }) => optionsProblemWords(problem),
  "wrong-board": ({ found, wanted }) =>
    t("The position is for {found}, not for {wanted}.", {
      found: boardTitle(found),
      wanted: boardTitle(wanted),
    }),
  "too-many-boards": ({ most }) =>
    t(
      "Too many designed boards are in use. The limit is {most}. Start the app again to use others.",
      { most },
    ),
  "invalid-odds": ({ army }) =>
    t("{army} can start without its queen, rooks, bishops or knights, but nothing else.", {
      army: armyName(army),
    }),
  "odds-with-position": msg("Pieces can be left out only from a board’s first position."),
  "wrong-handicaps": NOT_FOR_BOARD,
  "wrong-seats": NOT_FOR_BOARD,

  "search-failed": msg("The AI could not finish thinking. Try again."),
  "no-such-match": msg("That match is not among the saved matches."),
  "no-such-step": msg("The match has no such move."),
  "match-over-here": msg("The match is over here. Go back a move to play on."),
  "played-moves-stay": msg("The moves of a match stay as they were played."),
  "comment-too-long": ({ most }) =>
    t("That comment is too long. The limit is {most, plural, one {# letter} other {# letters}}.", {
      most,
    }),
  "too-many-notes": ({ cause }) => t("That cannot be added. {cause}", { cause: faultWords(cause) }),
  "too-many-shapes": ({ most }) =>
    t("That is too many arrows and circles. The limit is {most} for each move.", { most }),
  "title-too-long": ({ most }) =>
    t("That name is too long. The limit is {most, plural, one {# letter} other {# letters}}.", {
      most,
    }),
  "newer-match": ({ id }) =>
    t("Match {id} was saved by a newer Sixfold Chess. Update the app to open it.", {
      id: String(id),
    }),
  "unreadable-match": ({ id }) =>
    t("Match {id} is damaged, and cannot be read.", { id: String(id) }),

  "player-exists": ({ name }) =>
    name
      ? t("There is a player called {name} already.", { name: isolated(name) })
      : t("Type a name."),
  "no-such-player": msg("That player has been removed."),
  "too-many-players": ({ most }) =>
    t("This device has too many players. The limit is {most}, so remove one first.", { most }),

  "newer-library": msg(
    "Your matches were saved by a newer Sixfold Chess. They are untouched. Update the app to open them.",
  ),
  "foreign-library": msg("The file for saved matches belongs to another program. It is untouched."),
  "damaged-library": msg(
    "The file of saved matches is damaged. Close Sixfold Chess everywhere and open it again, to rescue what can be read.",
  ),
  "library-recovered": ({ aside, whole }) =>
    t(
      "The file of saved matches was damaged, and is set aside as {aside}. {whole, plural, =0 {No match is whole.} one {# match is whole.} other {# matches are whole.}}",
      { aside, whole },
    ),
  "library-folder": ({ path, cause }) =>
    t("Matches cannot be saved in {path}. {cause}", { path, cause: t(CAUSES[cause]) }),
  "library-unreachable": msg(
    "The saved matches cannot be reached. Their storage may be full, read-only or gone.",
  ),
  "library-read-only": msg("The file of saved matches is read-only."),
  "library-busy": msg("Another program is using the saved matches."),
  "storage-full": msg("The storage is full."),

  "cannot-read": ({ cause }) => t("The file cannot be read. {cause}", { cause: t(CAUSES[cause]) }),
  "cannot-write": ({ cause }) =>
    t("The file cannot be written. {cause}", { cause: t(CAUSES[cause]) }),
  "not-importable": ({ problem }) => fileProblemWords(problem),
  "in-tag": ({ tag, cause }) =>
    t("The {tag} tag cannot be used. {cause}", { tag, cause: faultWords(cause) }),
  "in-move": ({ round, cause }) => t("Move {round}: {cause}", { round, cause: faultWords(cause) }),
  "in-variation": ({ cause }) =>
    t("A variation cannot be played to its end, so the rest is kept as text. {cause}", {
      cause: faultWords(cause),
    }),
  "in-several-languages": ({ languages, cause }) =>
    t("{cause} Each of these languages reads the letters of the pieces differently: {languages}.", {
      cause: faultWords(cause),
      languages: languagesWords(languages),
    }),
  "bad-link": ({ problem }) => linkProblemWords(problem),
  "preferences-not-kept": msg("This setting could not be saved. It lasts only until you leave."),
  "not-downloaded": msg(
    "This part of the game has not been downloaded yet. Connect to the internet, and try again.",
  ),

  "not-a-room-address": ({ address }) => t("“{address}” is not a room’s address.", { address }),
  "room-silent": msg("The room does not answer."),
  "not-a-room": msg("Something answers at that address, but it is not a room."),
  "room-unreachable": msg(
    "No room can be reached at that address. Check it, and that the room is open.",
  ),
  "room-not-secure": msg("No secure connection can be made. The room’s certificate may be wrong."),
  "port-taken": ({ port }) =>
    t("Another program is using port {port}. Choose another.", { port: String(port) }),
  "cannot-listen": ({ address }) =>
    t("No room can be opened at {address}. Try another network or port.", { address }),
  "room-file-in-use": msg("Another copy of Sixfold Chess is hosting this room."),
  "room-cannot-save": msg("The room cannot save at the moment."),
  "room-file-unusable": ({ path }) => t("The room cannot keep its tables in {path}.", { path }),
  room: ({ problem }) => roomProblemWords(problem),

  internal: msg("Something went wrong inside Sixfold Chess."),
};

export const isFault = (error: unknown): error is Fault =>
  typeof error === "object" &&
  error !== null &&
  "code" in error &&
  Object.hasOwn(WORDS, String(error.code));

/** One or more whole sentences. */
export function faultWords(fault: Fault): string {
  return sentenceFor(WORDS, fault);
}
