// What is wrong or doubtful in a file of games, or in a link.

import type { DateDoubt, FileProblem, Languages, LinkProblem, OtherFormat } from "../../bindings";
import { locale, type Message, msg, t } from "../../language";
import { isolated } from "../userText";
import { type Sentences, sentenceFor } from "./coded";

const UNPACK = msg(
  "Sixfold Chess cannot unpack this file. Unpack it first, and import what is inside.",
);
const NOT_PGN = msg("This is not a file of games. Games are read from PGN files.");
const NOT_PLAIN = msg("This text cannot be read. Save it as plain text, in UTF-8.");

const FORMATS: Record<OtherFormat, Message> = {
  "inner-zip": UNPACK,
  "seven-zip": UNPACK,
  rar: UNPACK,
  xz: UNPACK,
  tar: UNPACK,
  "wide-text": NOT_PLAIN,
  "rich-text": NOT_PLAIN,
  pdf: NOT_PGN,
  database: NOT_PGN,
};

const UNCLEAR_DATE = msg("The date “{text}” is not clear. It was read as {read}.");
const IMPOSSIBLE_DATE = msg("There is no such date as “{text}”. It was read as {read}.");

const DATES: Record<DateDoubt, Message> = {
  "no-such-month": IMPOSSIBLE_DATE,
  "no-such-day": IMPOSSIBLE_DATE,
  "either-way": UNCLEAR_DATE,
  "day-first": UNCLEAR_DATE,
  "short-year": UNCLEAR_DATE,
  "not-a-date": msg("“{text}” is not a date."),
};

/** As in "French or Spanish". */
export function languagesWords({ tags }: Languages): string {
  const names = new Intl.DisplayNames(locale(), { type: "language" });
  const name = (tag: string) => (tag === "chessbase" ? "ChessBase" : (names.of(tag) ?? tag));
  return new Intl.ListFormat(locale(), { type: "disjunction" }).format(tags.map(name));
}

const quoting = (message: Message) => (problem: { text: string }) =>
  t(message, { text: isolated(problem.text) });

const FILES: Sentences<FileProblem> = {
  "too-large": ({ gib }) => t("The file is too big. The limit is {size} GiB.", { size: gib }),
  "piped-zip-too-large": UNPACK,
  "cut-short": ({ format }) => t("The {format} file is cut short.", { format }),
  damaged: ({ format }) => t("The {format} file is cut short or damaged.", { format }),
  "window-too-large": UNPACK,
  "packed-too-often": UNPACK,
  "other-format": ({ format }) => t(FORMATS[format]),
  "zip-has-password": msg("The zip file has a password. Unpack it first."),
  "zip-packed-rarely": UNPACK,
  "empty-zip": msg("The zip file is empty."),
  "member-passed-over": ({ name }) =>
    t("“{name}” was skipped, because it is not named as a PGN file.", { name: isolated(name) }),
  "members-passed-over": ({ name, more }) =>
    t(
      "{more, plural, one {“{name}” and # other file were skipped} other {“{name}” and # other files were skipped}}, because they are not named as PGN files.",
      { name: isolated(name), more },
    ),
  "no-game-ends": ({ mib }) =>
    t("No game ends within {size} MiB, so the rest was not read.", { size: mib }),

  empty: msg("The file is empty."),
  "not-pgn": msg("This is not PGN: it has no tags and no moves."),
  "unmarked-utf16": msg("This is not PGN, or it must be read again as UTF-16."),
  "unknown-encoding": ({ name }) => t("“{name}” is not a known encoding of text.", { name }),
  "guessed-encoding": ({ encoding }) =>
    t("The text is not UTF-8. It was read as {encoding}.", { encoding }),
  undecodable: ({ encoding }) =>
    t("Some letters are not {encoding}, and are shown as �.", { encoding }),
  "text-passed-over": quoting(msg("Some text between the games was skipped: “{text}”")),

  "tag-too-long": ({ kib }) => t("A tag is too long. The limit is {size} KiB.", { size: kib }),
  "tag-not-closed": msg("A tag is not closed."),
  "second-tag": ({ tag }) => t("The game has two {tag} tags. The second one was used.", { tag }),
  "not-a-tag": quoting(msg("“{text}” is not a tag. It is kept as a comment.")),
  "too-many-tags": ({ most }) => t("The game has too many tags. The limit is {most}.", { most }),
  "game-too-long": ({ mib }) => t("The game is too long. The limit is {size} MiB.", { size: mib }),
  "too-many-tokens": ({ most }) =>
    t("The game has too many moves and notes. The limit is {most}.", { most }),
  "too-many-plies": ({ most }) => t("The game has too many moves. The limit is {most}.", { most }),
  "too-deep": ({ most }) =>
    t("Too many variations lie inside one another. The limit is {most}.", { most }),
  "comment-not-closed": () => t("A comment is not closed: “{sign}” is missing.", { sign: "}" }),
  "variation-not-closed": msg("A variation is not closed: “)” is missing."),
  "stray-bracket": msg("There is a “)” that closes no variation."),
  "no-main-line": quoting(msg("The game has “{text}”, but no move of its own.")),

  "not-understood": quoting(msg("“{text}” is not understood.")),
  "doubtful-date": ({ text, doubt, read }) =>
    t(DATES[doubt], { text: isolated(text), read: read ?? "" }),
  "other-variant": ({ name }) =>
    t("Sixfold Chess does not play the variant “{name}”.", { name: isolated(name) }),
  "shuffled-position": msg(
    "The position is from Chess960, but the game has no Variant tag that says so.",
  ),
  "free-for-all": msg(
    "This is Free-for-all, which has other rules. Sixfold Chess reads games of Teams.",
  ),
  "custom-variant": ({ name }) =>
    t("Sixfold Chess does not play the variant “{name}”.", { name: isolated(name) }),
  "not-a-fen": msg("That is not a FEN."),
  "results-differ": ({ ending, tag }) =>
    t("The moves end in “{ending}”, but the Result tag says “{tag}”. The tag was used.", {
      ending,
      tag,
    }),

  "other-letters": ({ languages }) =>
    t("The letters of the pieces were read as: {languages}.", {
      languages: languagesWords(languages),
    }),
  "after-the-end": quoting(msg("“{text}” comes after the end of the game.")),
  "null-move-in-check": msg("A side that is in check cannot pass."),
  "out-of-turn": quoting(msg("“{text}” has the other side’s number. A move may be missing.")),
  misnumbered: quoting(
    msg("“{text}” has the other side’s number. It was played by the side whose turn it is."),
  ),
  "variation-without-move": msg("It has no move of its own."),
  "variation-follows-no-move": msg("It follows no move."),
  "variation-read-onward": msg("A variation replaces no move. It was read as its number says."),

  "too-many-profiles": ({ most }) =>
    t("The file has too many players. The limit is {most}.", { most }),
  "unreadable-profile": msg("A player was skipped, because their part of the file is damaged."),
  "no-room-for-profile": ({ most }) =>
    t("A player was skipped, because this device has too many. The limit is {most}.", { most }),
  "profile-in-part": msg("Some of a player’s progress is damaged, and was left out."),
  namesake: ({ added }) =>
    t(
      "A player from the file was added as “{added}”. If that is someone who plays here already, join the two under “Who is playing?”",
      { added: isolated(added) },
    ),

  "link-kept-apart": msg(
    "The link does not fit your copy of the match, so it is saved as another version.",
  ),
};

export const fileProblemWords = (problem: FileProblem) => sentenceFor(FILES, problem);

const LINKS: Sentences<LinkProblem> = {
  cut: msg("A part of the link is missing or changed. Copy all of it, or ask for it again."),
  newer: msg("The link is from a newer Sixfold Chess. Update the app, and open the link again."),
  "too-long": msg("The match is too long for a link. It can be shared as a PGN file."),
  "no-match": msg("The link holds no match that can be played."),
};

export const linkProblemWords = (problem: LinkProblem) => sentenceFor(LINKS, problem);
