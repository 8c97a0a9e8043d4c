import type { CDPSession, Page } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { PHONE, TABLET, tableOf, WebApp } from "./harness";
import { tapMove } from "./harness/touch";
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

test("on tiny cells, picking zooms to the targets, and a move is shown before it is played", async () => {
  await begin(SIX_PEOPLE);
  const tiny = await widthOf("e12");
  expect(tiny).toBeLessThan(15);
  await tap("e12");
  await expect.poll(() => widthOf("e12")).toBeGreaterThan(44);
  await shows(".overview");
  await tap("e14", (await widthOf("e14")) * 0.58);
  await shows('[data-mark="aimed e14"]');
  await shows('[data-piece="e12 pawn 1"]');
  await tap("e14");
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
  await web.fromView("Table mode");
  await shows("[data-plate]", 2);
  await tap("d2");
  await tap("d1");
  await shows("[data-promote]", 4);
  expect(await page.locator(":has(> dialog)").getAttribute("style")).toContain("180deg");
  await page.locator('[data-promote="r"]').tap();
  await shows('[data-piece="d1 rook 2"][transform*="rotate(180)"]');
  await page.getByRole("button", { name: "Undo", exact: true }).tap();
  await shows('[data-piece="d2 pawn 2"]');
  await page.setViewportSize(TABLET.viewport);
  await page.getByRole("button", { name: "Hint for Crimson" }).tap();
  await expect.poll(() => page.innerText('[data-plate="2"]')).toContain("Hint: try");
  await page.getByRole("button", { name: "Menu and moves" }).tap();
  await web.fromView("Table mode");
  await page.setViewportSize(PHONE.viewport);
});

/** Two taps on one spot of the glass. Their times are stated, so the machine's load is no matter. */
async function doubleTap({ x, y }: Spot, gapMs: number, meanwhile: () => Promise<unknown>) {
  const first = Date.now() / 1000;
  for (const timestamp of [first, first + gapMs / 1000]) {
    const touch = (type: "touchStart" | "touchEnd", touchPoints: Spot[]) =>
      screen.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
    await touch("touchStart", [{ x, y }]);
    await touch("touchEnd", []);
    await meanwhile();
  }
}

const plies = async () => (await tableOf(web)).plies;

test.each([
  ["mobius", "e3", 2],
  ["donut", "e2", 2],
  ["arm-6", "e13", 6],
  ["arm-6", "a12", 6],
  ["arm-6", "g11", 6],
])(
  "on %s a double tap on %s plays nothing, nor does a tap after the zoom",
  async (board, cell, armies) => {
    await begin({ board, levels: Array<null>(armies).fill(null) });
    const spot = await spotOf(cell);
    await doubleTap(spot, 200, () => page.waitForSelector("[data-cell]"));
    await doubleTap(spot, 350, () => page.waitForTimeout(250));
    await doubleTap(spot, 1000, () => page.waitForTimeout(250));
    expect(await plies()).toBe(0);
  },
);

test.each([
  ["mobius Ke1,Qd4/Kb13 - 1 - - 0", 2, "d4", ["c4", "e4", "d3", "e5"]],
  ["arm-6 Ke11,Qd14/Ke21/Ke31/Ke41/Ke51/Ke61 - 1 - - 0", 6, "d14", ["c14", "e14", "d13", "e15"]],
])(
  "in %s a swipe that begins beside the queen leaves her",
  async (position, armies, queen, beside) => {
    await begin({ position, levels: Array<null>(armies).fill(null) });
    for (const cell of beside) {
      const [start, her] = [await spotOf(cell), await spotOf(queen)];
      // Along one of her lines, so that it ends on a target.
      await slide([start, { x: 3 * start.x - 2 * her.x, y: 3 * start.y - 2 * her.y }]);
      await shows("[data-target]", 0);
    }
    expect(await plies()).toBe(0);
  },
);

test("a mouse's clicks and drags move at once, however small the cells", async () => {
  await begin(SIX_PEOPLE);
  const cell = (name: string) => page.locator(`[data-cell="${name}"]`);
  await cell("e12").click({ force: true });
  await cell("e13").click({ force: true });
  await shows('.ready[data-cell="e22"]');
  await cell("e22").dragTo(cell("e23"), { force: true });
  await shows('[data-piece="e23 pawn 2"]');
});

test("a pawn can premove a capture on a cell that is still empty", async () => {
  // Crimson's only move is d5.
  await begin({ position: "7k/5K2/3p2P1/8/8/4P3/8/8 w - - 0 1", levels: [null, 1] });
  const pauseAi = (paused: boolean) => web.invoke("act", { command: { type: "pause-ai", paused } });
  await pauseAi(true);
  await web.tapMove("e3", "e4");
  await web.showsPlies(1);
  await tapMove(page, "e4", "d5");
  await web.sees("e4d5");
  await pauseAi(false);
  await shows('[data-piece="d5 pawn 1"]');
});

test("a tap on an enemy out of reach, or squarely beside a target, moves nothing", async () => {
  const position = "arm-6 Ke11,Ba16,Pd12/Ke21,Pc22,Pd22,Pe22,Ne23/Ke31/Ke41/Ke51/Ke61 - 1 - - 0";
  await begin({ ...SIX_PEOPLE, position });
  const tiny = await widthOf("a16");
  // The next tap is aimed only once the zoom has come or gone.
  const zooms = (zoomed: boolean) =>
    expect.poll(async () => (await widthOf("a16")) > tiny + 0.1).toBe(zoomed);
  await tap("a16");
  await shows('[data-target="e24"]');
  await zooms(true);
  await tap("e23");
  await shows('[data-mark="inspected e23"]');
  await zooms(false);
  await tap("a16");
  await shows('[data-mark="selected a16"]');
  await zooms(true);
  await tap("f24");
  await shows("[data-target]", 0);
  expect(await plies()).toBe(0);
});

test("a double tap on Yes agrees for one person only", async () => {
  await begin({ board: "radial-4", levels: [null, null, null, null] });
  await web.invoke("act", { command: { type: "agree-draw", army: 1 } });
  const accept = page.getByRole("button", { name: "Yes" });
  await accept.tap({ trial: true });
  const { x, y, width, height } = (await accept.boundingBox()) ?? expect.unreachable();
  const spot = { x: x + width / 2, y: y + height / 2 };
  await doubleTap(spot, 200, () => web.sees("Does Azure agree?"));
  expect((await tableOf(web)).draw.agreed).toEqual([1, 2]);
});

test("a swipe looks back, and six clocks stay in view beside the moves and an offer", async () => {
  await begin({ ...SIX_PEOPLE, clock: { minutes: 10, increment: 0 } });
  await web.invoke("act", { command: { type: "move", text: "e12e14", turn: 0 } });
  await shows('[data-piece="e14 pawn 1"]');
  await slide([
    { x: 120, y: 350 },
    { x: 280, y: 350 },
  ]);
  await shows('[data-piece="e12 pawn 1"]');
  await web.fromView("Moves");
  await web.invoke("act", { command: { type: "agree-draw", army: 1 } });
  await web.sees("offers a draw");
  const hidden = `[...document.querySelectorAll("[data-clock]")].map((clock) => {
    const { x, y, width, height } = clock.getBoundingClientRect();
    return !clock.closest("li").contains(document.elementFromPoint(x + width / 2, y + height / 2));
  })`;
  expect(await page.evaluate(hidden)).toEqual(Array(6).fill(false));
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
