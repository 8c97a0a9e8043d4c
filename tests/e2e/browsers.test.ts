// The oldest browsers that the web app names can show all of its styles, by MDN's tables. The
// scripts are held to ES2023 by their tsconfig.json.

import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { expect, test } from "vitest";
import { OLDEST_BROWSERS } from "../../ui/src/backend/web/browsers";
import { ROOT } from "./harness/process";

interface Support {
  version_added: string | false;
  flags?: unknown;
}
type Feature = { [part: string]: Feature | undefined } & {
  __compat?: { support: Record<string, Support | Support[] | undefined> };
};

const css: Feature = createRequire(import.meta.url)("@mdn/browser-compat-data").css;

/** A browser that ignores these shows a screen that is only a little plainer. */
const OPTIONAL = ["scrollbar-width", "overflow-anchor"];

const isUpTo = (version: string, limit: string) =>
  version.replace("≤", "").localeCompare(limit, "en", { numeric: true }) <= 0;

/** The build adds the prefixes. */
function isEverywhere({ __compat }: Feature) {
  return Object.entries(OLDEST_BROWSERS).every(([browser, oldest]) =>
    [__compat?.support[browser.toLowerCase()] ?? []]
      .flat()
      .some((it) => it.version_added && !it.flags && isUpTo(it.version_added, oldest)),
  );
}

/** The features of a style sheet that MDN lists, by their paths in its tables. */
function featuresOf(sheet: string): string[][] {
  // Comments, our own variables, and what is meant for one browser alone.
  const text = sheet.replace(/\/\*.*?\*\/|--[\w-]+|-(webkit|moz)-[\w-]+/gs, "_");
  const all = (pattern: RegExp, within = text) => [...within.matchAll(pattern)];
  const declared = all(/([\w-]+):\s([^;{}]+);/g).flatMap(([, property = "", value]) => [
    ["properties", property],
    ...all(/[a-z][a-z-]+/g, value).map(([word]) => ["properties", property, word]),
  ]);
  return [
    ...declared,
    ...all(/:([a-z-]+)/g).map(([, name = ""]) => ["selectors", name]),
    ...all(/@([a-z-]+)/g).map(([, name = ""]) => ["at-rules", name]),
    ...all(/([a-z-]+)\(/g).flatMap(([, name = ""]) => [
      ["types", name],
      ["types", "color", name],
    ]),
  ];
}

function tooNew(sheet: string): string[] {
  const lacking = featuresOf(sheet).filter((path) => {
    const feature = path.reduce<Feature | undefined>((parent, part) => parent?.[part], css);
    return feature?.__compat && !isEverywhere(feature);
  });
  return [...new Set(lacking.map((path) => path.slice(1).join(" ")))];
}

test("the stated browsers have every style that the screens need", () => {
  expect(tooNew("a:state(on) { field-sizing: content; }")).toEqual([
    "field-sizing",
    "field-sizing content",
    "state",
  ]);
  const folder = join(ROOT, "ui/src");
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
  const sheets = names.filter((name) => name.endsWith(".css"));
  const used = tooNew(sheets.map((name) => readFileSync(join(folder, name), "utf8")).join("\n"));
  expect(used.filter((feature) => !OPTIONAL.some((it) => feature.startsWith(it)))).toEqual([]);
});

test("the manual names those browsers", () => {
  const { Safari, Chrome, Firefox } = OLDEST_BROWSERS;
  const manual = readFileSync(join(ROOT, "docs/web-app.md"), "utf8");
  expect(manual).toContain(`Safari ${Safari}, Chrome ${Chrome} or Firefox ${Firefox}`);
});
