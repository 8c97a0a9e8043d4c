// Designing a board by finger, playing and sharing it; shuffled starts; and four-player Teams.

import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test } from "vitest";
import type { DesignCard, TableView } from "../../ui/src/bindings";
import { PHONE, TABLET, WebApp } from "./harness";
import { tapCell } from "./harness/touch";
import { beginInWeb } from "./match";

let web: WebApp;
beforeAll(async () => {
  web = await WebApp.open(TABLET);
  await web.introduce();
});
beforeEach(() => web.visit());
afterAll(async () => {
  await web.close();
  expect(web.faults).toEqual([]);
});

const button = (name: string) => web.page.getByRole("button", { name, exact: true });
const choose = (name: string) => web.page.getByRole("radio", { name, exact: true }).tap();
const count = (selector: string) => () => web.page.locator(selector).count();
const view = () => web.invoke<TableView>("view");
const saved = () => web.invoke<DesignCard[]>("saved_designs");
const holes = count(".hole");

async function tapCells(...cells: string[]) {
  for (const cell of cells) await tapCell(web.page, cell);
}

async function openDesigner() {
  await web.press("New match");
  await web.page.locator('[data-board="classic"]').click();
  await web.press("Design your own");
  await web.sees("Tap a square to make a hole");
}

async function playARound(armies: number) {
  await web.press("Start match");
  await web.showsPlies(0);
  await web.invoke("set_pace", { pace: { delayMs: 0, hurry: false } });
  const { from = "", to = "" } = (await view()).scene.legal[0] ?? {};
  await web.tapMove(from, to);
  await web.showsPlies(armies);
}

test("a grid is drawn for both armies, mended, kept, played and opened on another device", async () => {
  await openDesigner();
  await web.page.getByRole("slider", { name: "Rows" }).fill("3");
  await web.page.waitForSelector('[data-cell="a7"]');
  await tapCells("a4", "b4", "c4", "d4", "e4", "f4");
  await web.sees("Holes cut the board in pieces");
  expect(await button("Play").isDisabled()).toBe(true);
  for (let undone = 0; undone < 5; undone++) await button("Undo").tap();
  await expect.poll(holes).toBe(1);

  await choose("Pieces");
  await button("Place a bishop").tap();
  await tapCells("c3");
  await web.page.waitForSelector('[data-piece="c5 bishop 2"]');
  await choose("Finish");
  await web.page.getByLabel("Name").fill("<Moat>");
  await button("Share").tap();
  const link = await web.page.getByLabel("The link", { exact: true }).inputValue();
  await button("Close").tap();
  await web.page.reload();
  await expect.poll(holes).toBe(1);
  await button("Play").tap();
  await web.page.locator(".board-picker .chosen", { hasText: "<Moat>" }).waitFor();
  expect((await saved()).map(({ title }) => title)).toEqual(["<Moat>"]);
  await playARound(2);

  const friend = await WebApp.open(PHONE);
  onTestFinished(() => friend.close());
  await friend.page.goto(friend.site.url + new URL(link).hash);
  await friend.page.waitForSelector('.table [data-piece="c5 bishop 2"]');
  expect(await friend.page.locator('[data-cell="a4"]').count()).toBe(0);
  await friend.press("More");
  await friend.press("Open in the designer");
  await friend.page.waitForSelector(".designer .hole");
});

test("changes outlast Back, playing them leaves the named design, and the copy can be deleted", async () => {
  const [moat] = await saved();
  await web.press("New match");
  await web.page.locator(`[data-board="design-${moat?.savedId}"]`).click();
  await web.press("Change this one");
  await expect.poll(holes).toBe(1);
  await tapCells("f4");
  await expect.poll(holes).toBe(2);
  await button("Back").tap();
  await web.press("Change this one");
  await expect.poll(holes).toBe(2);
  await button("Play").tap();
  await web.page.locator(".board-picker .chosen", { hasText: "<Moat> 2" }).waitFor();
  expect(await saved()).toMatchObject([{ title: "<Moat> 2" }, moat]);
  await web.press("Change this one");
  await tapCells("c4");
  await expect.poll(holes).toBe(3);
  await choose("Finish");
  await button("Save").click();
  await web.sees("Saved");
  await web.press("Back");
  await web.page.locator(".board-picker .chosen", { hasText: "<Moat> 2" }).waitFor();
  await web.press("Change this one");
  await choose("Finish");
  await button("Delete").click();
  await expect.poll(saved).toEqual([moat]);
  await web.page.locator(".board-picker .chosen", { hasText: "Radial 4" }).waitFor();
});

test("a typed name outlasts a visit to the designer, whose steps are one row in a tall window", async () => {
  const size = web.page.viewportSize();
  await web.page.setViewportSize({ width: 1180, height: 1000 });
  await web.press("New match");
  const name = web.page.getByLabel("Gold’s name");
  await name.fill("Ana");
  await web.press("Design your own");
  const steps = await web.page.locator(".bench > .choice").boundingBox();
  expect(steps?.height).toBeLessThan(60);
  await web.press("Back");
  expect(await name.inputValue()).toBe("Ana");
  await name.fill("");
  await name.blur();
  if (size) await web.page.setViewportSize(size);
});

test("a ring for four and a surprise for three are played, and leaving loses no drawing", async () => {
  await openDesigner();
  await choose("Ring");
  await choose("4");
  await web.page.waitForSelector('[data-cell="l7"]');
  const walls = await holes();
  await tapCells("a4");
  await expect.poll(holes).toBe(walls + 4);
  await choose("Finish");
  await web.page.getByLabel("Name").fill("Wheel");
  await button("Back").tap();
  await web.press("Design your own");
  await expect.poll(holes).toBe(walls + 4);
  await choose("Finish");
  expect(await web.page.getByLabel("Name").inputValue()).toBe("Wheel");
  await button("Play").tap();
  await playARound(4);

  await web.visit();
  await openDesigner();
  await choose("3");
  await web.press("Surprise me");
  await choose("Finish");
  await web.press("Is it fair?");
  await web.sees(/Matches played: ([5-9]|\d\d+) of/);
  expect(await count(".fairness li")()).toBe(4);
  await button("Play").tap();
  await playARound(3);
});

test("Play shows the design, whatever Setup was opened with", async () => {
  for (const argument of ["donut", encodeURIComponent("4k3/8/8/8/8/8/8/4K2R w - - 0 1")]) {
    await web.visit();
    await web.run(`location.hash = "#/setup/${argument}"`);
    await web.press("Design your own");
    await choose("Finish");
    await web.page.getByLabel("Name").fill("Mine");
    await button("Play").tap();
    await web.page.locator(".board-picker .chosen", { hasText: "Mine" }).waitFor();
    expect(new URL(web.page.url()).hash).toBe("#/setup");
  }
});

test("a design of the gallery is chosen in Setup, and a built-in board after it", async () => {
  await web.press("New match");
  await web.page.locator('[data-board="clover"]').click();
  await web.sees("First to 20 points");
  await web.page.reload();
  await playARound(3);
  expect((await view()).scene.board).toBe("sectors:3x6x3:double=off");
  await web.visit();
  await web.press("New match");
  await web.page.locator('[data-board="radial-3"]').click();
  await web.sees("First to 30 points");
});

test("one switch shuffles the start, and a king castles by going to its rook", async () => {
  await web.press("New match");
  await web.page.locator('[data-board="donut"]').click();
  await web.page.getByRole("switch", { name: "Shuffle the back row" }).tap();
  await playARound(2);
  expect((await view()).shuffled).toBe(true);

  await web.visit();
  await beginInWeb(web, { levels: [null, null], position: "4k3/8/8/8/8/8/8/6KR w H - 0 1" });
  await tapCells("g1");
  await web.page.waitForSelector('[data-mark="castles h1"]');
  await tapCells("h1");
  await button("Castle").tap();
  await web.page.waitForSelector('[data-piece="f1 rook 1"]');
});

test("Four-player starts as Teams, which one resignation ends, and can wear its own colours", async () => {
  await web.press("Settings");
  await web.page.getByRole("switch", { name: "Red, blue, yellow and green" }).tap();
  await button("Back").tap();
  await web.press("New match");
  await web.page.locator('[data-board="four-player"]').click();
  await playARound(4);
  await web.invoke("act", { command: { type: "resign", army: 1 } });
  await web.sees("With that, the whole team has lost.");
  expect((await view()).scene).toMatchObject({ result: { winners: [2, 4] }, places: [3, 1, 3, 1] });
  expect(await web.page.locator("main.four-colours").innerHTML()).toContain("Yellow");
});
