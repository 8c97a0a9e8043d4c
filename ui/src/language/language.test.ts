import { computed } from "@preact/signals";
import { afterEach, expect, test } from "vitest";
import { INFLECTED, keyOf, msg, rich, setLanguage, t } from ".";
import { usesIn } from "./extract";

afterEach(() => setLanguage("en", {}));

const STARS = msg("{name} has {count, plural, one {# star} other {# stars}}.");

test("a sentence takes values and plurals", () => {
  expect(t(STARS, { name: "Ana", count: 1 })).toBe("Ana has 1 star.");
  expect(t(STARS, { name: "Ana", count: 1200 })).toBe("Ana has 1,200 stars.");
});

test("words made earlier follow a language chosen later", () => {
  const [result, verb] = [msg("Draw", "result"), msg("Draw")];
  const shown = computed(() => [t(STARS, { name: "Ана", count: 3 }), t(result), t(verb)]);
  expect(shown.value).toEqual(["Ана has 3 stars.", "Draw", "Draw"]);
  setLanguage("ru", {
    [keyOf(STARS)]: "{name}: {count, plural, one {# звезда} few {# звезды} other {# звёзд}}.",
    [keyOf(result)]: "Ничья",
  });
  expect(shown.value).toEqual(["Ана: 3 звезды.", "Ничья", "Draw"]);
});

test("markup is drawn, and a player's text stays text", () => {
  const name = String.raw`</b><i/> {name} # \u0041`;
  const tags = { b: (words: string) => ({ bold: words }), i: () => ({ icon: true }) };
  expect(rich("<i/> Well done, <b>{name}</b>!", { name }, tags)).toEqual([
    "",
    { icon: true },
    " Well done, ",
    { bold: name },
    "!",
  ]);
  expect(t(STARS, { name, count: 2 })).toBe(`${name} has 2 stars.`);
});

test("a translation can put any name into a grammatical form, and select on one", () => {
  const taken = msg("{name} takes {army}’s queen.");
  setLanguage("ru", {
    [keyOf(taken)]: "{name} {name_number, select, many {берут} other {берёт}} ферзя {army_of}.",
    [keyOf(INFLECTED)]: `{form, select,
      of {{name, select, Алые {Алых} other {игрока {name}}}}
      number {{name, select, Алые {many} other {one}}} other {{name}}}`,
  });
  expect(t(taken, { name: "Аня", army: "Алые" })).toBe("Аня берёт ферзя Алых.");
  for (const army of ["Аня", "constructor", "<b>"])
    expect(t(taken, { name: "Алые", army })).toBe(`Алые берут ферзя игрока ${army}.`);
});

test("messages are found in calls, and faulty ones are refused", () => {
  const found = (source: string) =>
    usesIn("a.tsx", source).map(({ english, context }) => ({ english, context }));
  expect(found(`<p title={t(won ? "Yes" : "No")}>{t(msg("Draw", "result"))}</p>`)).toEqual([
    { english: "Yes" },
    { english: "No" },
    { english: "Draw", context: "result" },
  ]);
  expect(() => found(`\nt("{n, plural, other {by {name}}}", { n })`)).toThrow(
    "a.tsx:2: no value is given for {name}",
  );
  expect(() => found(`t("{name")`)).toThrow("a.tsx:1");
  expect(() => found("t(`Hello`)")).toThrow("plain quotes");
});
