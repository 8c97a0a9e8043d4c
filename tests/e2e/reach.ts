// Whether a finger can reach all that a table shows, on phones and tablets.

import { join } from "node:path";
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { ROOT } from "./harness/process";

const SIZES = [
  [320, 568],
  [390, 664],
  [844, 390],
  [820, 1180],
  [1180, 820],
] as const;

/** Runs in the page. Gives the board's box, and names whatever is covered, cut or off the screen. */
function survey() {
  const all = (css: string) => [...document.querySelectorAll(css)];
  const isReached = (element: Element, owner: Element | null) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return Boolean(owner?.contains(document.elementFromPoint(x + width / 2, y + height / 2)));
  };
  const isInside = (element: Element, frame: DOMRect) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const spills = [frame.left - left, right - frame.right, frame.top - top, bottom - frame.bottom];
    return spills.every((spill) => spill < 1);
  };
  const isShown = (element: Element) => element.checkVisibility();
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const board = document.querySelector(".play-board");
  const isLegible = (words: Element) => words.scrollHeight <= words.clientHeight + 1;
  const faulty = [
    ...all(".play-board [data-cell]").filter((cell) => !isReached(cell, board)),
    ...all("[data-clock], .playing-time")
      .filter(isShown)
      .filter((clock) => !isReached(clock, clock.closest("li, .plate, .turn, .table-corner"))),
    // The lists that scroll keep their rows within reach by that.
    ...all("main button:not(.history-list *)")
      .filter(isShown)
      .filter((button) => !isReached(button, button) || !isInside(button, screen)),
    ...all(".notice p").filter((it) => !isReached(it, it) || !isLegible(it)),
  ];
  return {
    board: JSON.stringify(board?.getBoundingClientRect()),
    counts: [all(".play-board [data-cell]").length, all("[data-clock]").filter(isShown).length],
    notices: all(".notice").length,
    scrolls: document.documentElement.scrollHeight > innerHeight,
    faulty: faulty.map((element) => element.outerHTML.slice(0, 110)),
  };
}

/**
 * Looks at a table at every size, and gives the board's box at each. `words` are those of the one
 * notice that must be shown. With SIXFOLD_PICTURES, it saves pictures too.
 */
export async function expectAllInReach(page: Page, counts: number[], words?: string) {
  const notice = () => page.locator(".notice p").allInnerTexts();
  await expect.poll(notice).toEqual(words ? [expect.stringContaining(words)] : []);
  const boards = [];
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    await page.evaluate(
      "new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)))",
    );
    const { board, ...found } = await page.evaluate(survey);
    const name = `${words?.replace(/\W+/g, "-") ?? "no-notice"}-${width}`;
    expect
      .soft(found, name)
      .toEqual({ counts, notices: words ? 1 : 0, scrolls: false, faulty: [] });
    const path = join(ROOT, "target/screenshots/notices", `${name}.png`);
    if (process.env.SIXFOLD_PICTURES) await page.screenshot({ path });
    boards.push(board);
  }
  return boards;
}
