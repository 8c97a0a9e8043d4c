import type { CDPSession, Page } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { PHONE, WebApp } from "./harness";
import { beginInWeb, type Match } from "./match";

interface Spot {
  x: number;
  y: number;
}

let web: WebApp;
let page: Page;
let screen: CDPSession;

beforeAll(async () => {
  web = await WebApp.open(PHONE);
  page = web.page;
  screen = await page.context().newCDPSession(page);
});
afterAll(() => web.close());

const begin = (match: Match) => beginInWeb(web, match);

async function spotOf(cell: string): Promise<Spot & { width: number }> {
  const box = await page.locator(`[data-cell="${cell}"]`).boundingBox();
  if (!box) throw new Error(`${cell} is not drawn`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2, width: box.width };
}

async function tap(cell: string, offX = 0) {
  const { x, y } = await spotOf(cell);
  await page.touchscreen.tap(x + offX, y);
}

/** Slides each finger from its first spot to its second. */
async function slide(...fingers: [Spot, Spot][]) {
  for (let step = 0; step <= 5; step++) {
    const touchPoints = fingers.map(([from, to], id) => ({
      id,
      x: from.x + ((to.x - from.x) * step) / 5,
      y: from.y + ((to.y - from.y) * step) / 5,
    }));
    await screen.send("Input.dispatchTouchEvent", {
      type: step ? "touchMove" : "touchStart",
      touchPoints,
    });
  }
  // A finger lifted while moving starts a fling, and Chromium spends the next tap on stopping it.
  await page.waitForTimeout(200);
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

const shows = (css: string, count = 1) => expect.poll(() => page.locator(css).count()).toBe(count);
const widthOf = async (cell: string) => (await spotOf(cell)).width;
const SIX_PEOPLE = { board: "arm-6", levels: Array<null>(6).fill(null) };

test("a finger drags or taps a move, and the page never scrolls", async () => {
  await begin({ levels: [null, null] });
  await slide([await spotOf("e2"), await spotOf("e4")]);
  await shows('[data-piece="e4 pawn 1"]');
  await tap("g1");
  await shows(".idle [data-target]", 3);
  await tap("e7");
  await tap("e5");
  await shows('[data-piece="e5 pawn 2"]');
  await slide([await spotOf("a3"), await spotOf("a6")]);
  expect(await page.evaluate("[scrollY, visualViewport.pageTop, visualViewport.scale]")).toEqual([
    0, 0, 1,
  ]);
});

test("on tiny cells, picking zooms to the targets and a near miss snaps to one", async () => {
  await begin(SIX_PEOPLE);
  const tiny = await widthOf("e12");
  expect(tiny).toBeLessThan(15);
  await tap("e12");
  await expect.poll(() => widthOf("e12")).toBeGreaterThan(44);
  await tap("e14", (await widthOf("e14")) * 0.7);
  await shows('[data-piece="e14 pawn 1"]');
  await expect.poll(() => widthOf("e12")).toBeCloseTo(tiny, 0);
});

test("two fingers zoom, and one then pans", async () => {
  await begin(SIX_PEOPLE);
  const [tiny, { x, y }] = [await widthOf("e12"), await spotOf("d16")];
  await slide(
    [
      { x: x - 30, y },
      { x: x - 90, y },
    ],
    [
      { x: x + 30, y },
      { x: x + 90, y },
    ],
  );
  await expect.poll(async () => (await widthOf("e12")) / tiny).toBeCloseTo(3, 0);
  const before = await spotOf("d16");
  await slide([before, { x: before.x + 80, y: before.y }]);
  await expect.poll(async () => (await spotOf("d16")).x - before.x).toBeGreaterThan(60);
});

test("in table mode the promotion chooser faces the mover, and a tap does not fall through", async () => {
  await begin({ position: "7k/8/8/8/8/8/3p4/K7 b - - 0 1", levels: [null, null] });
  await page.getByRole("button", { name: "Table mode" }).tap();
  await shows("[data-plate]", 2);
  await tap("d2");
  await tap("d1");
  await shows("[data-promote]", 4);
  expect(await page.locator("dialog").getAttribute("style")).toContain("180deg");
  await page.locator('[data-promote="r"]').tap();
  await shows('[data-piece="d1 rook 2"][transform*="rotate(180)"]');
});

test("a move can wait for confirmation", async () => {
  await begin({ levels: [null, null] });
  await page.getByRole("button", { name: "Settings" }).tap();
  await page.getByRole("switch", { name: "Confirm each move" }).tap();
  await page.goBack();
  await shows('.ready[data-cell="e2"]');
  await tap("e2");
  await tap("e4");
  await shows(".confirm-move");
  await shows('[data-piece="e2 pawn 1"]');
  await page.getByRole("button", { name: "Play e2–e4" }).tap();
  await shows('[data-piece="e4 pawn 1"]');
});
