import { expect, test } from "vitest";
import { nearestLanguage, ownName } from "./tags";

test.for([
  [["es-MX", "en"], "es"],
  [["nl", "en-US", "es"], "en"],
  [["nl", "pt-PT"], "pt-BR"],
  [["zh-CN"], "zh-Hans"],
  [["C"], "en"],
  [[], "en"],
] as const)("a device that speaks %j is shown %s", ([wanted, shown]) => {
  expect(nearestLanguage(wanted, ["es", "en", "pt-BR", "zh-Hans"])).toBe(shown);
});

test("each language is named in its own words and script", () => {
  expect(["es", "ru", "zh-Hans", "ar"].map(ownName)).toEqual([
    "Español",
    "Русский",
    "简体中文",
    "العربية",
  ]);
});
