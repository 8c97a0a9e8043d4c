// Every screen at four sizes and in both themes. The pictures go to target/screenshots/screens.

import { join } from "node:path";
import axe from "axe-core";
import type { Page } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { mirrorInChromium } from "./harness";
import { ROOT } from "./harness/process";
import { beginInMirror } from "./match";
import { sitDown } from "./sitter";

const SIZES = [
  [1440, 900],
  [1180, 820],
  [820, 1180],
  [390, 844],
] as const;

const VIOLATIONS = `axe.run({ resultTypes: ["violations"] }).then(({ violations }) =>
  violations.flatMap(({ id, nodes }) => nodes.map((node) => id + ": " + node.target)))`;

/** Controls that are too small for a finger, and boxes that spill sideways or off the screen. */
const MISFITS = `[
  ...[...document.querySelectorAll("button, input, select, textarea")].filter((control) => {
    const { width, height } = control.getBoundingClientRect();
    return width > 0 && Math.min(width, height) < 43.5 && !control.closest(".record");
  }),
  ...[...document.querySelectorAll("#app, .page-body, .choices, .situation, .actions, dialog")]
    .filter((box) => box.scrollWidth > box.clientWidth + 1),
  ...[...document.querySelectorAll("#app")].filter((app) => app.scrollHeight > app.clientHeight),
].map((element) => element.outerHTML.slice(0, 90))`;

const me = sitDown();
let page: Page;

beforeAll(async () => {
  page = await mirrorInChromium(me.app, { reducedMotion: "reduce" });
  await page.addInitScript(axe.source);
  await page.reload();
});
afterAll(() => page.context().browser()?.close());

const press = (name: string) => page.getByRole("button", { name }).last().click();

async function inspect(name: string, landmark: string) {
  await page.waitForSelector(landmark);
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    for (const colorScheme of ["light", "dark"] as const) {
      await page.emulateMedia({ colorScheme });
      await page.waitForSelector(`[data-theme="${colorScheme}"]`);
      const file = `${name}-${width}-${colorScheme}.png`;
      await page.screenshot({ path: join(ROOT, "target/screenshots/screens", file) });
      // The sizes between share their elements and colours with these two.
      if (width === 1440 || width === 390)
        expect.soft(await page.evaluate(VIOLATIONS), file).toEqual([]);
    }
    expect.soft(await page.evaluate(MISFITS), `${name} at ${width}`).toEqual([]);
  }
}

test("the table", async () => {
  const clock = { minutes: 10, increment: 5 };
  await beginInMirror(page, { board: "arm-6", levels: [null, 1, 1, 1, 1, 1], clock });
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
  await page.getByRole("switch", { name: "Play with clocks" }).click();
  await inspect("setup", ".preview .piece");
  await page.fill("textarea", "k7/8/8/8/8/8/8/K6K w - - 0 1");
  await expect.poll(() => page.innerText("#position-fault")).toContain("king");
  expect(await page.getByRole("button", { name: "Start match" }).isDisabled()).toBe(true);
  await page.fill("textarea", "radial-3 Ke11,Ra13/Ka21,Pa22,Pb22/Ke31 - 1 - - 0");
  await page.waitForSelector('.chosen[data-board="radial-3"]');
});

test("the guide", async () => {
  await page.evaluate("location.hash = '#/guide'");
  await inspect("guide", ".page-body");
});

test("table mode and the final screen", async () => {
  await beginInMirror(page, { board: "radial-4", levels: [null, null, null, null] });
  await press("Table mode");
  await inspect("table-mode", "[data-plate]");
  for (const army of ["Gold", "Jade", "Crimson"]) {
    for (const name of ["More", "Resign", `Resign as ${army}`]) await press(name);
  }
  await inspect("finale", "dialog .order");
});
