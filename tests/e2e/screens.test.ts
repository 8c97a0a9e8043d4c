import type { Page } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import type { WebApp } from "./harness";
import { inspectScreen, openWithAxe } from "./inspect";
import { beginInWeb } from "./match";

let web: WebApp;
let page: Page;

beforeAll(async () => {
  web = await openWithAxe();
  page = web.page;
});
afterAll(() => web.close());

const press = (name: string) => page.getByRole("button", { name }).last().click();
const inspect = (name: string, landmark: string) => inspectScreen(page, name, landmark);

test("the table", async () => {
  const clock = { minutes: 10, increment: 5 };
  await beginInWeb(web, { board: "arm-6", levels: [null, 1, 1, 1, 1, 1], clock });
  for (const cell of ["e12", "e14"]) await page.click(`[data-cell="${cell}"]`);
  await page.waitForSelector('[data-plies="6"]');
  await page.click('[data-cell="d11"]');
  await inspect("table", "[data-target]");
});

test("Settings", async () => {
  await press("Settings");
  await inspect("settings", ".seat");
});

test("Home", async () => {
  await page.evaluate("location.hash = '#/home'");
  await inspect("home", ".continue .piece");
});

test("Setup, with a faulty position", async () => {
  await press("New match");
  await inspect("first-question", ".first-question .piece-icon");
  await press("I play often");
  await inspect("setup", ".preview .piece");
  for (const fold of await page.locator("summary").all()) await fold.click();
  await page.getByRole("switch", { name: "Play with clocks" }).click();
  await inspect("setup-unfolded", "textarea");
  await page.fill("textarea", "k7/8/8/8/8/8/8/K6K w - - 0 1");
  await expect.poll(() => page.innerText("#position-fault")).toContain("king");
  expect(await page.getByRole("button", { name: "Start match" }).isDisabled()).toBe(true);
  await page.fill("textarea", "radial-3 Ke11,Ra13/Ka21,Pa22,Pb22/Ke31 - 1 - - 0");
  await page.waitForSelector('.chosen[data-board="radial-3"]');
});

test("an exercise with a race's points", async () => {
  await page.evaluate("location.hash = '#/guide/race'");
  await inspect("exercise", ".coach-tally");
});

test("table mode and the final screen", async () => {
  await beginInWeb(web, { board: "radial-4", levels: [null, null, null, null] });
  await web.fromView("Table mode");
  await inspect("table-mode", "[data-plate]");
  await press("Menu and moves");
  for (const army of ["Gold", "Jade", "Crimson"]) {
    for (const name of ["More", "Resign", `Resign as ${army}`]) await press(name);
  }
  await inspect("finale", ".finale .order");
});
