// The web app in WebKit, which is Safari's engine. GTK's build of it has no private file system.

import { afterAll, beforeAll, expect, test } from "vitest";
import { App, clickMove, goHome, Site, shownPlies } from "./harness";
import { SCHOLAR } from "./shelf";
import { thinkInBrowser, thinkNatively } from "./thinker";

let site: Site;
let browser: App;
beforeAll(async () => {
  site = await Site.start();
  browser = await App.browse(site.url);
});
afterAll(() => {
  browser.close();
  site.close();
});

const page = { run: <T>(code: string) => browser.driver.executeScript<T>(`return ${code}`) };

test("a person plays against AIs, and the match is there to continue", async () => {
  await browser.press("New match");
  await browser.press("I play often");
  await browser.press("Start match");
  await clickMove(browser, "e12", "e14");
  await expect.poll(() => shownPlies(browser)).toBe(4);
  await browser.screenshot("web-webkit.png");
  await goHome(browser);
  await expect.poll(() => browser.text(".continue")).toContain("4 moves");
});

test("a pasted game is imported and reviewed", async () => {
  await browser.press("Saved matches");
  await browser.press("Paste games");
  await (await browser.find("textarea")).sendKeys(SCHOLAR.replace("ë", "e"));
  await browser.press("Import");
  await browser.press("Review");
  await browser.find(".key-moments");
  await expect.poll(() => browser.text("dialog")).toContain("Qxf7#");
});

test("the AI moves as the native one does, and gives up a search that is withdrawn", async () => {
  const search = { board: "radial-4", armies: 4, moves: [], level: 8, nodes: 30_000, seed: 3 };
  expect((await thinkInBrowser(page, search)).move).toBe(thinkNatively(search).move);
  expect((await thinkInBrowser(page, { ...search, nodes: 1e11 }, 300)).move).toBeNull();
});
