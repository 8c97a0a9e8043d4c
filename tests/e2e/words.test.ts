// Every screen at phone size. In the made-up language, plain letters are words that have bypassed
// the catalogue. With SIXFOLD_LANGUAGE, it saves pictures of that language and finds cut text.

import { join } from "node:path";
import type { Page } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { PHONE, WebApp } from "./harness";
import { ROOT } from "./harness/process";
import { NAMES, TOUR, Visitor } from "./tour";
import { cutTextsOnPage, madeUpLanguage, realLanguage, textsOnPage } from "./wording";

const TAG = process.env.SIXFOLD_LANGUAGE;
const wording = TAG ? realLanguage(TAG) : madeUpLanguage();

/** What is alike in every language. */
const UNTRANSLATED = [
  /Sixfold Chess|\(English\)|\b(PGN|FEN)4?\b/g,
  new RegExp(NAMES.join("|"), "g"),
  // Moves, squares, addresses and the names of encodings.
  /\b[KQRBN]?[a-p]?\d*x?[a-p]\d+([a-p]\d+)?\b/g,
  /\bhttps?:\S+|\broom\.lan\b/g,
  /\((UTF-|Windows-|ISO |KOI8|Mac OS|DOS|GB |Big5|Shift JIS|EUC-).*\)/g,
];

const bypasses = (text: string) =>
  /[a-z]{2}/i.test(UNTRANSLATED.reduce((rest, pattern) => rest.replace(pattern, ""), text));

/** Each text that is wrong, with the screen on which it was first seen. */
const wrong = new Map<string, string>();

async function inspect(page: Page, name: string) {
  const texts = await page.evaluate(textsOnPage);
  expect(texts.join(""), `${name} has words`).toMatch(/\p{L}/u);
  if (TAG) await page.screenshot({ path: join(ROOT, "target/screenshots", TAG, `${name}.png`) });
  for (const text of TAG ? await page.evaluate(cutTextsOnPage) : texts.filter(bypasses))
    if (!wrong.has(text)) wrong.set(text, name);
}

let web: WebApp;
beforeAll(async () => {
  web = await WebApp.open({ ...PHONE, serviceWorkers: "block" });
  await wording.install(web.context);
  await web.visit();
});
afterAll(async () => {
  await web.close();
  expect(web.faults).toEqual([]);
});

test.for(Object.keys(TOUR))("%s", async (part) => {
  await web.visit();
  await TOUR[part]?.(new Visitor(web.page, wording, inspect), web);
});

test(TAG ? "no text on the way was cut" : "no text on the way bypassed the catalogue", () => {
  expect([...wrong].map(([text, screen]) => `${screen}: ${text}`)).toEqual([]);
});
