import { type Message, t } from "../../language";

/** A sentence for each code. A new code does not compile until it has one. */
export type Sentences<Coded extends { code: string }> = {
  [Each in Coded as Each["code"]]: Message | ((coded: Each) => string);
};

export function sentenceFor<Coded extends { code: string }>(
  sentences: Sentences<Coded>,
  coded: Coded,
): string {
  const all = sentences as Record<string, Message | ((coded: Coded) => string)>;
  const sentence = all[coded.code] ?? (() => coded.code);
  return typeof sentence === "function" ? sentence(coded) : t(sentence);
}
