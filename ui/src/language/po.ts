// Reads the PO files in `locales`, for the build and the tests. It is no part of any page.

import { formatter } from "@lingui/format-po";
import { type CompiledMessage, compileMessageOrThrow } from "@lingui/message-utils/compileMessage";
import { type Catalogue, keyOf, type Message } from "./index.ts";

export const po = formatter({ lineNumbers: false });

export type PoEntries = Parameters<typeof po.serialize>[0];

/** Begins the comment that names the values which a translation may use and the English does not. */
export const ALSO_GIVEN = "Also given: ";

export interface Entry extends Message {
  translation: string;
  /** A translator's tool has marked it as needing work. */
  fuzzy: boolean;
  alsoGiven: string[];
}

/** Lingui's type allows for a parser that waits, or that needs to know the file. This one is neither. */
export const parse = po.parse as (text: string) => PoEntries;

export function entriesOf(text: string): Entry[] {
  return Object.values(parse(text))
    .filter(({ obsolete }) => !obsolete)
    .map(({ message = "", context, translation = "", comments = [], extra }) => ({
      english: message,
      context: context ?? undefined,
      translation,
      fuzzy: Array.isArray(extra?.flags) && extra.flags.includes("fuzzy"),
      alsoGiven:
        comments
          .find((it) => it.startsWith(ALSO_GIVEN))
          ?.slice(ALSO_GIVEN.length)
          .split(", ") ?? [],
    }));
}

/** What a page loads of a PO file: the translations that differ from their English. */
export const catalogueOf = (text: string): Catalogue =>
  Object.fromEntries(
    entriesOf(text)
      .filter(({ english, translation, fuzzy }) => translation && translation !== english && !fuzzy)
      .map((entry) => [keyOf(entry), entry.translation]),
  );

export interface Placeholder {
  name: string;
  /** Such as `plural` or `number`. A plain one has none. */
  type: string | undefined;
  cases: string[];
  /** Its value is written into the text, and does not only choose a case. */
  shown: boolean;
}

function placeholdersIn(tokens: CompiledMessage): Placeholder[] {
  return tokens.flatMap((token) => {
    if (typeof token === "string") return [];
    const [name, type, format] = token;
    const cases = Object.entries(format ?? {}).filter(([, it]) => Array.isArray(it));
    const branches = cases.map(([, it]) => it as CompiledMessage);
    const counts = type !== "select" && branches.some((it) => it.includes("#"));
    return [
      { name, type, cases: cases.map(([key]) => key), shown: cases.length === 0 || counts },
      ...branches.flatMap(placeholdersIn),
    ];
  });
}

/** Throws if the message is not ICU. */
export const placeholdersOf = (message: string) => placeholdersIn(compileMessageOrThrow(message));

/** A message in the form that Lingui runs, with its words changed and its placeholders kept. */
export const reworded = compileMessageOrThrow;
