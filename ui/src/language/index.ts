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

function translator(locale: string, catalogue: Catalogue): I18n {
  const compiled = new Map<string, ReturnType<typeof compileMessage>>();
  return setupI18n({ locale, messages: { [locale]: catalogue } }).setMessagesCompiler((text) => {
    const tokens = compiled.get(text) ?? compileMessage(text);
    compiled.set(text, tokens);
    return tokens;
  });
}

/** English needs no catalogue loaded, since each message carries its own. */
const current = signal(translator("en-GB", {}));

/** The language's tag, for `Intl` and for voices. */
export const locale = () => current.value.locale;

/** Every component that has shown a message is drawn again. What is not translated stays English. */
export function setLanguage(tag: string, catalogue: Catalogue) {
  current.value = translator(tag, catalogue);
}

/** Marks a sentence for `t` to show later. `context` tells two meanings of one word apart. */
export const msg = <Text extends string>(english: Literal<Text>, context?: string): Message => ({
  english,
  context,
});

// A player's name must stay text, but `<` would open a tag and Lingui reads `\` as an escape. So
// they travel through a sentence as two of the code points that Unicode sets aside for such use.
const hide = (text: string) => text.replaceAll("<", "\ufdd0").replaceAll("\\", "\ufdd1");
const reveal = (text: string) => text.replaceAll("\ufdd0", "<").replaceAll("\ufdd1", "\\");

function fill(given: string | Message, values: Values): string {
  const message = typeof given === "string" ? { english: given } : given;
  const hidden = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === "string" ? hide(value) : value,
  ]);
  return current.value._(keyOf(message), Object.fromEntries(hidden), { message: message.english });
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
