// What the table tells and offers in play, by mouse in the web app.

import type { Page } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import type { Command } from "../../ui/src/bindings";
import { tableOf, WebApp } from "./harness";
import { beginInWeb, type Match } from "./match";

let web: WebApp;
let page: Page;

beforeAll(async () => {
  web = await WebApp.open();
  page = web.page;
});
afterAll(() => web.close());

const begin = (match: Match) => beginInWeb(web, match);
const act = (command: Command) => web.invoke("act", { command });
const shows = (css: string, count = 1) => expect.poll(() => page.locator(css).count()).toBe(count);
const says = (words: string) => expect.poll(() => page.innerText(".turn")).toContain(words);
const click = (cell: string) => page.click(`[data-cell="${cell}"]`, { force: true });
const TWO = [null, null];
const THREE = [null, null, null];

async function play(moves: string) {
  for (const text of moves.split(" ")) {
    await act({ type: "move", text, turn: (await tableOf(web)).turnId });
  }
  await web.showsPlies((await tableOf(web)).plies);
}

test("at first there is no list, tool, estimate or typing box, and a key brings the box", async () => {
  await begin({ board: "radial-3", levels: THREE });
  await shows(".history, .board-tools, .percent", 0);
  const boxWidth = () => page.locator(".move-entry").evaluate((box) => box.clientWidth);
  expect(await boxWidth()).toBe(1);
  await page.keyboard.type("e12e14");
  expect(await boxWidth()).toBeGreaterThan(200);
  await page.keyboard.press("Enter");
  await shows('[data-piece="e14 pawn 1"]');
  await shows(".percent", 3);
});

test("the first match on a board offers its lesson, once", async () => {
  await begin({ board: "mobius", levels: TWO });
  await web.press(/^Learn$/);
  await shows(".lesson .thread", 8);
  await begin({ board: "mobius", levels: TWO });
  await shows(".lesson-offer", 0);
});

test("a loss is told and shown on the taker's row, and a tap replays the round", async () => {
  await begin({ levels: TWO });
  await play("e4 d5 exd5 Qxd5");
  await says("Crimson took your pawn.");
  await shows('[data-army="2"] [aria-label="Captured: Gold pawn"]');
  await web.press("Show what the others played");
  await shows('[data-piece="d5 pawn 1"]');
  await shows('[data-piece="d5 queen 2"]');
  await says("Gold to move");
});

test("the keys and the list look back without undoing, and no move is made there", async () => {
  await begin({ levels: TWO });
  await play("e4 e5 Nf3");
  await page.keyboard.press("ArrowLeft");
  await says("Move 1: Crimson played e5.");
  await web.press("Show the moves");
  await page.click('.history-list [value="1"]');
  await shows('[data-piece="e7 pawn 2"]');
  await shows(".ready", 0);
  await play("Nc6");
  await says("Move 1: Gold played e4.");
  await page.keyboard.press("End");
  await shows('[data-piece="c6 knight 2"]');
});

test("while looking back, Hint returns to the present and Undo goes to what is shown", async () => {
  await begin({ levels: TWO });
  await play("e4 e5 Nf3 Nc6");
  await page.keyboard.press("ArrowLeft");
  await says("Looking back");
  await web.press("Hint");
  await says("Hint: try");
  await shows('[data-piece="c6 knight 2"]');
  await page.click('.history-list [value="1"]');
  await web.press("Undo to here");
  await web.showsPlies(1);
  await says("Crimson to move");
  await web.press("Redo");
  await web.showsPlies(4);
});

test("a race places by points, says what they are won by, flies them home and warns", async () => {
  const position = "radial-3 Ke11,Ra11,Ph12/Ke21,Qa14,Ph22/Ke31,Pa32 - 1 - - 0";
  const options = { victory: "points" as const, target: 30, points: "3,25,7" };
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await begin({ position, levels: THREE, options });
  expect(await page.locator(".race-key b").allInnerTexts()).toEqual("1 3 3 5 9 20".split(" "));
  await says("Crimson is one capture from winning");
  const places = () => page.locator(".rank").allInnerTexts();
  expect(await places()).toEqual(["3rd", "1st", "2nd"]);
  await web.run(`new MutationObserver(([{ addedNodes: [chip] }]) => {
    window.flown ??= chip.className + " " + chip.textContent;
  }).observe(document.querySelector(".flying-points"), { childList: true })`);
  await play("a11a14");
  await expect.poll(places).toEqual(["2nd", "1st", "3rd"]);
  await expect.poll(() => web.run("window.flown")).toBe("army-1 +9");
  await page.emulateMedia({ reducedMotion: "reduce" });
});

test("the list follows a burst of moves, and stays where a reader has scrolled it", async () => {
  await begin({ board: "arm-6", levels: Array<number>(6).fill(1) });
  await web.invoke("set_pace", { pace: { delayMs: 0, hurry: true } });
  await expect.poll(async () => (await tableOf(web)).plies).toBeGreaterThan(100);
  await act({ type: "pause-ai", paused: true });
  const list = page.locator(".history-list");
  const fromEnd = () => list.evaluate((it) => it.scrollHeight - it.scrollTop - it.clientHeight);
  await expect.poll(fromEnd).toBeLessThan(2);
  await list.hover();
  await page.mouse.wheel(0, -150);
  await expect.poll(fromEnd).toBeGreaterThan(100);
  const { plies } = await tableOf(web);
  await act({ type: "step" });
  await web.showsPlies(plies + 1);
  expect(await fromEnd()).toBeGreaterThan(100);
});

test("a mate is held with its barred cells before the pieces change sides", async () => {
  const position = "radial-3 Ke11,Ra33/Ke21,Pa22/Kh31,Pf32,Pg32,Ph32 - 1 - - 0";
  await begin({ position, levels: THREE });
  await play("a33a31");
  const marks = [
    '[data-mark="barred g31"]',
    '[data-piece="h31 king 3"]',
    '[data-piece="g32 pawn 3"]',
  ];
  // Watched from within, since the hold ends by itself.
  await web.run(`new MutationObserver(() => {
    window.held ||= ${JSON.stringify(marks)}.every((it) => document.querySelector(it));
  }).observe(document, { subtree: true, childList: true })`);
  await play("e21e22");
  await shows('[data-piece="g32 pawn 1"]');
  expect(await web.run("held")).toBe(true);
  expect(await page.locator(".san").allInnerTexts()).toEqual(["Ra31#", "Ke22"]);
});

test("the result leaves the board free, and leads to its turning point", async () => {
  await begin({ levels: TWO });
  await play("e4 e5 Qh5 Qh4 Qxh4 a6 a3");
  await act({ type: "resign", army: 2 });
  await web.press("Turning point");
  await says("Crimson played Qh4");
  await shows("dialog", 0);
});

test("help is for the seat that asks for it", async () => {
  await begin({ position: "4k3/1r6/2p5/3B4/8/2N5/8/4K3 w - - 0 1", levels: TWO });
  await web.press("Gold’s seat");
  await page.getByRole("switch", { name: "Danger signs" }).check();
  await web.press("Close");
  await shows('[data-mark="loose d5"]');
  await says("Your bishop on d5 is in danger.");
  await click("c3");
  await shows('[data-mark="losing b5"]');
  await shows('[data-mark^="losing"]', 2);
  await click("b4");
  await shows('[data-mark="aiming b7"]');
  await play("Bxc6");
  await shows(".sign", 0);
});

test("help that is chosen for a tryout is the tryout's alone", async () => {
  await begin({ position: "4k3/1r6/2p5/3B4/8/2N5/8/4K3 b - - 0 1", levels: TWO });
  await play("Kf8");
  const { matchId } = await tableOf(web);
  const chooseHelp = async () => {
    await web.run(`location.hash = "#/replay/${matchId}"`);
    await page.waitForSelector("main.replay [data-piece]", { state: "attached" });
    await page.keyboard.press("End");
    await web.showsPlies(1);
    await web.press("Play from here");
    await web.press("Danger signs for Gold");
  };
  await chooseHelp();
  await web.press("Close");
  await web.run("location.hash = '#/table'");
  await web.press("Gold’s seat");
  expect(await page.getByRole("switch", { name: "Danger signs" }).isChecked()).toBe(false);
  await chooseHelp();
  await web.press("Start playing");
  await shows('[data-mark="loose d5"]');
});

test("help follows a person to the army taken over, and the board turns back at Undo", async () => {
  const position = "radial-3 Ke11,Pa12/Ke21,Qd23/Ke31,Rd31,Pe32,Rh23,Rg23 - 1 - - 0";
  await begin({ position, levels: [null, 1, 1] });
  await web.press("Gold’s seat");
  await page.getByRole("switch", { name: "Danger signs" }).check();
  await web.press("Close");
  const turned = () => page.locator('g[transform^="rotate"]').first().getAttribute("transform");
  const fromGold = await turned();
  await act({ type: "resign", army: 1 });
  for (const name of ["Choose", "Take over Crimson"]) await web.press(name);
  await shows('[data-mark="loose d23"]');
  await expect.poll(turned).not.toBe(fromGold);
  await act({ type: "undo" });
  await expect.poll(turned).toBe(fromGold);
});

test("a premove is played against an AI, and is dropped when a move is taken back", async () => {
  await begin({ levels: TWO });
  await web.press("Crimson’s seat");
  await page.getByLabel("Who plays Crimson").selectOption("dewdrop");
  await web.press("Close");
  await act({ type: "pause-ai", paused: true });
  const premove = async () => {
    await play("e4");
    await click("g1");
    await shows('[data-target="f3"]');
    await click("f3");
    await shows(".premove");
  };
  await premove();
  await web.press("Undo");
  await shows(".premove", 0);
  expect((await tableOf(web)).plies).toBe(0);
  await premove();
  await act({ type: "pause-ai", paused: false });
  await shows('[data-piece="f3 knight 1"]');
});

test("a premove ends with its army", async () => {
  await begin({ board: "radial-3", levels: [null, 1, 1] });
  await act({ type: "pause-ai", paused: true });
  await play("e12e14");
  await click("a12");
  await shows('[data-target="a13"]');
  await click("a13");
  await shows(".premove");
  await act({ type: "resign", army: 1 });
  await web.press("Choose");
  await web.press("Take over Azure");
  await shows(".premove", 0);
});

test("a right-drag draws an arrow and a right click a circle, until a left click", async () => {
  await begin({ levels: TWO });
  await page.hover('[data-cell="g1"]', { force: true });
  await page.mouse.down({ button: "right" });
  await page.hover('[data-cell="f3"]', { force: true });
  await page.mouse.up({ button: "right" });
  await page.click('[data-cell="e4"]', { button: "right", modifiers: ["Shift"], force: true });
  await shows('[data-shape="green g1 f3"], [data-shape="red e4 e4"]', 2);
  await click("a5");
  await shows("[data-shape]", 0);
});

test("the unrolled Donut is played across its repeated edge", async () => {
  await begin({ board: "donut", levels: TWO });
  await web.fromView("Unroll");
  await shows(".echo", 8);
  await play("h4 a6");
  await click("h1");
  await click("h3");
  await play("b6");
  await click("h3");
  const edge = (await page.locator('[data-cell="h3"]').boundingBox()) ?? expect.unreachable();
  await page.mouse.click(edge.x + 1.5 * edge.width, edge.y + edge.height / 2);
  await shows('[data-piece="a3 rook 1"]');
});

test("Settings give white and black, a queen unasked, and no estimates", async () => {
  await begin({ position: "7k/P7/8/8/8/8/8/K7 w - - 0 1", levels: TWO });
  await shows(".coordinates text", 16);
  await play("Kb1 Kh7");
  await shows(".percent", 2);
  await web.press("Settings");
  for (const name of ["White and black", "Always promote", "Chances"]) {
    await page.getByRole("switch", { name }).click();
  }
  await page.goBack();
  await says("White to move");
  await shows(".percent", 0);
  await click("a7");
  await click("a8");
  await shows('[data-piece="a8 queen 1"]');
});

test("a short name is whole in the banner, and a long one stays inside it", async () => {
  await begin({ levels: TWO });
  await play("e4");
  const spill = async (name: string, css: string) => {
    await act({ type: "set-seat", army: 2, seat: { name, level: null } });
    await says(name);
    return page.locator(css).evaluate((it) => it.scrollWidth - it.clientWidth);
  };
  expect(await spill("Ana", ".mover")).toBe(0);
  expect(await spill("W".repeat(40), ".banner")).toBe(0);
  expect(await spill("M".repeat(40), ".turn h1")).toBe(0);
});
