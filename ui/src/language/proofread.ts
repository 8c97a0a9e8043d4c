// What a program can find wrong with a translation. It is no part of any page.

import { INFLECTED, keyOf, type Message } from ".";
import { type Entry, entriesOf, type Placeholder, placeholdersOf } from "./po";

const TYPES = [undefined, "number", "date", "time", "plural", "selectordinal", "select"];

const tagsOf = (text: string) => [...new Set(text.match(/<\/?\w+\/?>/g))].sort().join(" ");

/** `{army_of}` stands for the value of `army`. */
const baseName = ({ name }: Placeholder) => name.split("_")[0] ?? name;

/** The cases that the language has for a plural. */
function possibleCases(tag: string, { type }: Placeholder): string[] | undefined {
  if (type !== "plural" && type !== "selectordinal") return undefined;
  const rules = new Intl.PluralRules(tag, { type: type === "plural" ? "cardinal" : "ordinal" });
  return rules.resolvedOptions().pluralCategories;
}

function placeholderFaults(tag: string, used: Placeholder, given: string[], forms: string[]) {
  const { name, type, cases } = used;
  const [, form] = name.split("_");
  const possible = possibleCases(tag, used);
  const odd = possible && cases.find((it) => !possible.includes(it) && !/^\d+$/.test(it));
  return [
    !given.includes(baseName(used)) && `no value is given for {${name}}`,
    form && !forms.includes(form) && `there is no form "${form}" of a name here`,
    !TYPES.includes(type) && `{${name}} has the unknown type "${type}"`,
    cases.length > 0 && !cases.includes("other") && `{${name}} lacks the case "other"`,
    odd && `this language has no plural case "${odd}"`,
  ];
}

/** `forms` are those that the language gives to names. */
function faultsOf(tag: string, source: Entry, translation: string, forms: string[]) {
  const english = placeholdersOf(source.english);
  let used: Placeholder[];
  try {
    used = placeholdersOf(translation);
  } catch (cause) {
    return [`it is not ICU: ${String(cause).split("\n")[0]}`];
  }
  const given = [...english.map(baseName), ...source.alsoGiven];
  const dropped = english.filter(
    ({ name, shown }) => shown && !used.some((it) => baseName(it) === name),
  );
  const faults = [
    ...used.flatMap((it) => placeholderFaults(tag, it, given, forms)),
    ...dropped.map(({ name }) => `{${name}} is left out`),
    tagsOf(translation) !== tagsOf(source.english) && "its tags are not those of the English",
  ];
  return [...new Set(faults)].filter((fault) => typeof fault === "string" && fault !== "");
}

function formsIn(inflections = ""): string[] {
  try {
    return placeholdersOf(inflections).find(({ name }) => name === "form")?.cases ?? [];
  } catch {
    // That message's own fault is reported.
    return [];
  }
}

/** All that is missing, stale or faulty in a language's PO file, beside the English one. */
export function proofread(tag: string, file: string, englishFile: string): string[] {
  const byKey = (text: string) => new Map(entriesOf(text).map((it) => [keyOf(it), it]));
  const [sources, entries] = [byKey(englishFile), byKey(file)];
  const forms = formsIn(entries.get(keyOf(INFLECTED))?.translation);
  const about =
    ({ english }: Message) =>
    (fault: unknown) =>
      `“${english}”: ${fault}`;
  const stale = [...entries.values()].filter((entry) => !sources.has(keyOf(entry)));
  return [
    ...stale.map((entry) => about(entry)("it is no longer used, and `npm run extract` drops it")),
    ...[...sources].flatMap(([key, source]) => {
      const { translation, fuzzy } = entries.get(key) ?? {};
      if (!translation?.trim()) return about(source)("it is not translated");
      if (fuzzy) return about(source)("it is marked as fuzzy");
      // The forms cannot be made of each other, since every case is worked out.
      const usable = key === keyOf(INFLECTED) ? [] : forms;
      return faultsOf(tag, source, translation, usable).map(about(source));
    }),
  ];
}
