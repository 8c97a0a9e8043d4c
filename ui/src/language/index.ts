// Every word that a player reads passes through here. `docs/developing.md` says how to add one.

import { type I18n, setupI18n } from "@lingui/core";
import { compileMessage } from "@lingui/message-utils/compileMessage";
import { signal } from "@preact/signals";
import type { ComponentChild } from "preact";

/** A sentence of the catalogue that is not yet in any language. */
export interface Message {
  english: string;
  context?: string;
}

type Values = Record<string, string | number>;

/** Only a sentence that is written out can be found for the catalogue. */
type Literal<Text> = string extends Text ? never : Text;

/** Translations by `keyOf` their message. */
export type Catalogue = Record<string, string>;

/** The key that gettext gives a message. */
export const keyOf = ({ english, context }: Message) =>
  context ? `${context}\u0004${english}` : english;

/** What `Intl` is asked for, where that is not the language's tag. Boards have Western digits. */
const LOCALES: Partial<Record<string, string>> = { en: "en-GB", ar: "ar-u-nu-latn" };

export const isRightToLeft = (tag: string) => /^(ar|fa|he|ur)\b/.test(tag);

function translator(tag: string, catalogue: Catalogue): { tag: string; i18n: I18n } {
  const compiled = new Map<string, ReturnType<typeof compileMessage>>();
  const locale = LOCALES[tag] ?? tag;
  const i18n = setupI18n({ locale, messages: { [locale]: catalogue } });
  i18n.setMessagesCompiler((text) => {
    const tokens = compiled.get(text) ?? compileMessage(text);
    compiled.set(text, tokens);
    return tokens;
  });
  return { tag, i18n };
}

/** English needs no catalogue loaded, since each message carries its own. */
const current = signal(translator("en", {}));

/** The tag of the language that is shown, which names its catalogue. */
export const language = () => current.value.tag;

/** The same for `Intl` and for voices. */
export const locale = () => current.value.i18n.locale;

/** Every component that has shown a message is drawn again. What is not translated stays English. */
export function setLanguage(tag: string, catalogue: Catalogue) {
  current.value = translator(tag, catalogue);
}

/** Marks a sentence for `t` to show later. `context` tells two meanings of one word apart. */
export const msg = <Text extends string>(english: Literal<Text>, context?: string): Message => ({
  english,
  context,
});

// A player's name must stay text, but `<` would open a tag, Lingui reads `\` as an escape, and its
// `select` would find a case for "constructor". So a name travels through a sentence with the code
// points that Unicode sets aside for such use.
const hide = (text: string) =>
  text in {} ? `\ufdd2${text}` : text.replaceAll("<", "\ufdd0").replaceAll("\\", "\ufdd1");
const reveal = (text: string) =>
  text.replaceAll("\ufdd0", "<").replaceAll("\ufdd1", "\\").replaceAll("\ufdd2", "");

/** Where a translation writes `{army_of}`, it gets this with the value of `army` and the form `of`. */
export const INFLECTED = msg(
  "{form, select, other {{name}}}",
  "a name in a grammatical form: see docs/languages.md",
);

function fill(given: string | Message, values: Values): string {
  const message = typeof given === "string" ? { english: given } : given;
  const valueFor = (_: unknown, placeholder: string) => {
    const [name = "", form] = placeholder.split("_");
    const value = values[name];
    if (form && value !== undefined) return fill(INFLECTED, { name: value, form });
    return typeof value === "string" ? hide(value) : value;
  };
  const lookUp = new Proxy<Values>({}, { get: valueFor });
  return current.value.i18n._(keyOf(message), lookUp, { message: message.english });
}

/** A sentence in the player's language. Call it while drawing, never at import time. */
export const t = <Text extends string>(message: Literal<Text> | Message, values: Values = {}) =>
  reveal(fill(message, values));

/** `<name>words</name>` or `<name/>`. Tags do not nest. */
const TAG = /<(\w+)(?:\/>|>(.*?)<\/\1>)/s;

/** A sentence with markup inside. Each of its tags is drawn by the function of that name. */
export function rich<Text extends string>(
  message: Literal<Text> | Message,
  values: Values,
  tags: Record<string, (words: string) => ComponentChild>,
): ComponentChild[] {
  const drawFrom = (text: string): ComponentChild[] => {
    const found = TAG.exec(text);
    if (!found) return [reveal(text)];
    const [whole, name = "", inside = ""] = found;
    return [
      reveal(text.slice(0, found.index)),
      (tags[name] ?? String)(reveal(inside)),
      ...drawFrom(text.slice(found.index + whole.length)),
    ];
  };
  return drawFrom(fill(message, values));
}
