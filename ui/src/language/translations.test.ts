import { expect, test } from "vitest";
import { INFLECTED } from ".";
import { catalogueFile } from "./extract";
import { proofread } from "./proofread";

const files = import.meta.glob<string>("/locales/*.po", {
  query: "?raw",
  import: "default",
  eager: true,
});

test.for(Object.keys(files))("%s is complete and sound", (path) => {
  const tag = path.replace(/.*\/|\.po$/g, "");
  expect(proofread(tag, files[path] ?? "", files["/locales/en.po"] ?? "")).toEqual([]);
});

const QUEEN = "<b>{army}</b> has {count, plural, one {# queen} other {# queens}}";
const SAVE = "{role, select, queen {Save her} other {Save it}}";
const USES = [
  { english: QUEEN, values: ["army", "count", "mood"], path: "a.ts" },
  { english: SAVE, values: ["role"], path: "a.ts" },
  { ...INFLECTED, values: [], path: "a.ts" },
];

const entry = (english: string, translation: string) =>
  `msgid "${english}"\nmsgstr "${translation}"\n\n`;

async function faultsOf(translation: string, more = "") {
  const forms = entry(INFLECTED.english, "{form, select, of {у {name}} other {{name}}}");
  const file = `${more}${entry(QUEEN, translation)}${entry(SAVE, "Спаси")}msgctxt "${INFLECTED.context}"\n${forms}`;
  const faults = proofread("ru", file, await catalogueFile("en", USES));
  return faults.map((fault) => fault.split("”: ")[1]);
}

test.for([
  "<b>{army_of}</b> {count, plural, =0 {нет} one {# ферзь} few {# ферзя} other {# ферзей}}",
  "{mood, select, glad {Ура! } other {}}<b>{army}</b>: {count, number}",
])("a translation may add and drop what its grammar needs: %s", async (translation) => {
  expect(await faultsOf(translation)).toEqual([]);
});

test.for([
  ["", "not translated"],
  ["<b>{army}</b> {count", "not ICU"],
  ["<b>{army}</b>", "{count} is left out"],
  ["<b>l'{army}'</b> {count}", "{army} is left out"],
  ["<b>{army}</b> {count} {name}", "no value is given for {name}"],
  ["<b>{army_to}</b> {count}", 'no form "to"'],
  ["<b>{army}</b> {count, plural, one {#}}", 'lacks the case "other"'],
  ["<b>{army}</b> {count, plural, two {#} other {#}}", 'no plural case "two"'],
  ["<b>{army}</b> {count, zahl}", "unknown type"],
  ["<b>{army} {count}", "tags"],
] as const)("“%s” is refused: %s", async ([translation, fault]) => {
  expect(await faultsOf(translation)).toEqual([expect.stringContaining(fault)]);
});

test("a stale or a fuzzy entry is refused", async () => {
  const sound = "<b>{army}</b> {count}";
  expect(await faultsOf(sound, entry("Gone", "Нет"))).toEqual([
    expect.stringContaining("no longer used"),
  ]);
  expect(await faultsOf(sound, "#, fuzzy\n")).toEqual(["it is marked as fuzzy"]);
});

test("extraction keeps translations and translators' notes, adds what is new and drops the rest", async () => {
  const file = await catalogueFile(
    "ru",
    USES,
    `${entry("Gone", "Нет")}# Short.\n${entry(SAVE, "Спаси")}`,
  );
  expect(file).toContain('"Language: ru\\n"');
  expect(file).toContain(`# Short.\n#: a.ts\n${entry(SAVE, "Спаси").trim()}`);
  expect(file).toContain(`#. Also given: mood\n#: a.ts\n${entry(QUEEN, "").trim()}`);
  expect(file).not.toContain("Gone");
});
