// A screen at four sizes and in both themes.

import { join } from "node:path";
import axe from "axe-core";
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { WebApp } from "./harness";
import { ROOT } from "./harness/process";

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
    const isExempt = control.closest(".record, .move-entry:not(:focus-within)");
    return width > 0 && Math.min(width, height) < 43.5 && !isExempt;
  }),
  ...[...document.querySelectorAll("#app, .page-body, .choices, .situation, .actions, dialog")]
    .filter((box) => box.scrollWidth > box.clientWidth + 1),
  ...[...document.querySelectorAll("#app")].filter((app) => app.scrollHeight > app.clientHeight),
].map((element) => element.outerHTML.slice(0, 90))`;

export async function openWithAxe(hasTouch = false): Promise<WebApp> {
  const web = await WebApp.open({ hasTouch });
  await web.context.addInitScript(axe.source);
  await web.visit();
  return web;
}

/** Checks what is shown for accessibility and fit. With SIXFOLD_PICTURES, it saves pictures too. */
export async function inspectScreen(page: Page, name: string, landmark: string) {
  await page.waitForSelector(landmark);
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    for (const colorScheme of ["light", "dark"] as const) {
      // The sizes between share their elements and colours with these two.
      const isAudited = width === 1440 || width === 390;
      if (!isAudited && !process.env.SIXFOLD_PICTURES) continue;
      await page.emulateMedia({ colorScheme });
      await page.waitForSelector(`[data-theme="${colorScheme}"]`);
      const file = `${name}-${width}-${colorScheme}.png`;
      const path = join(ROOT, "target/screenshots/screens", file);
      if (process.env.SIXFOLD_PICTURES) await page.screenshot({ path });
      if (isAudited) expect.soft(await page.evaluate(VIOLATIONS), file).toEqual([]);
    }
    await page.evaluate("new Promise(requestAnimationFrame)");
    expect.soft(await page.evaluate(MISFITS), `${name} at ${width}`).toEqual([]);
  }
}
