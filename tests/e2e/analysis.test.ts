// The analysis board in the web app, on a phone.

import { afterAll, beforeAll, expect, test } from "vitest";
import { WebApp } from "./harness";
import { tapCell } from "./harness/touch";
import { game, played, SCHOLAR, stock } from "./shelf";

let web: WebApp;
let id: number;
beforeAll(async () => {
  web = await WebApp.open({ hasTouch: true, viewport: { width: 390, height: 844 } });
  id = await stock(web, SCHOLAR);
  await web.run(`location.hash = "#/replay/${id}"`);
  await web.showsPlies(0);
});
afterAll(() => web.close());

const key = (name: string) => web.page.keyboard.press(name);
const shows = (title: string) => web.page.locator(".turn h2", { hasText: title }).waitFor();
const pgn = async () => (await web.invoke<string>("match_pgn", { id })).replaceAll("\n", " ");

test("a moved piece begins a variation, which takes notes, is saved and can be undone", async () => {
  await key("ArrowRight");
  await shows("1. e4");
  await web.tapMove("c7", "c5");
  await shows("1… c5");
  await web.press("Add a note");
  await web.press("Interesting move");
  await web.page.getByLabel("Comment").fill("The <b>Sicilian</b>.");
  await web.press("Draw arrows");
  await web.press("Red pen");
  await tapCell(web.page, "d4");
  await web.press("Stop drawing");
  await expect.poll(pgn).toContain("(1... c5 $5 {The <b>Sicilian</b>.} {[%csl Rd4]})");
  await key("ArrowUp");
  await shows("1… e5");

  await web.page.reload();
  await web.page.locator(".variation").getByText("c5").click();
  await shows("1… c5!?");
  await web.sees("The <b>Sicilian</b>.");
  await key("Delete");
  await expect.poll(pgn).not.toContain("c5");
  await web.press("Undo the edit");
  await shows("1… c5!?");
});

test("Space and the arrows keep working after a click on a control or the board", async () => {
  for (const control of [
    '[aria-label="To the start"]',
    '[aria-label="Speed"]',
    '[data-cell="a4"]',
  ]) {
    await web.page.locator(control).click({ force: true });
    // It closes the menu of speeds.
    await key("Escape");
    await key("Home");
    await web.showsPlies(0);
    await key("ArrowRight");
    await web.showsPlies(1);
    await key(" ");
    await web.page.getByLabel("Pause").waitFor();
    await key(" ");
    await web.page.getByLabel("Play the moves").waitFor();
  }
});

test("the verdict, the engine's line and the moves fit together, and a line plays out", async () => {
  await web.press("Review");
  await web.page.getByText("All players and marked moves").tap();
  await web.press(/3… Nf6/);
  await web.page.getByRole("switch").click();
  await web.sees("Nf6 is a big mistake. It lets Gold checkmate Crimson.");
  const line = web.page.locator(".engine-lines button", { hasText: "+M1 4. Qxf7#" });
  for (const part of [line, ".verdict p", ".round [aria-current=true]"]) {
    await (typeof part === "string" ? web.page.locator(part) : part).tap({ trial: true });
  }
  expect(await web.run("app.scrollHeight <= app.clientHeight")).toBe(true);
  await line.tap();
  await shows("Zoë wins");
});

test("the review is saved, and walks a player through their moments, good and bad", async () => {
  await web.page.reload();
  await web.press("Review");
  await web.page.getByLabel("Whose moves").selectOption({ label: "Ben (Crimson)" });
  await web.sees("Good moves: 2 of 3");
  await web.press(/2… Nc6/);
  await web.sees("Nc6 is a good move! It saves a pawn.");
  await web.press("Next");
  await web.sees("Can you find a better move?");
  // The move, and the mate that it allows.
  expect(await web.page.locator(".board .shape").count()).toBe(2);
  await web.tapMove("d7", "d6");
  await web.sees("d6 is not it either. It lets Gold checkmate Crimson.");
  await web.sees("What could follow d6");
  await web.press("Try again");
  await web.tapMove("d8", "e7");
  await shows("You found it!");
  await web.press("Finish");
  await shows("3… Nf6");
  expect(await pgn()).not.toContain("Qe7");
  expect(web.faults).toEqual([]);
});

test("a comment that is being typed survives a reload, and Back", async () => {
  await web.press("Add a note");
  await web.page.getByLabel("Comment").fill("Half a thought");
  await web.page.reload();
  await web.sees("Half a thought");
  await shows("3… Nf6");

  await web.press("Saved matches");
  await web.press("Replay Zoë vs Ben");
  await web.press("Add a note");
  await web.page.getByLabel("Comment").fill("Another half");
  await web.page.goBack();
  await expect.poll(pgn).toContain("Another half");
});

test("a comment that is refused stays in sight after Escape", async () => {
  await web.press("Replay Zoë vs Ben");
  await web.press("Add a note");
  const comment = web.page.getByLabel("Comment");
  await comment.evaluate((field) => field.removeAttribute("maxlength"));
  await comment.fill("x".repeat(10_001));
  await key("Escape");
  await web.sees("This is not saved.");
  await comment.fill("Shorter");
  await key("Escape");
  await comment.waitFor({ state: "detached" });
  expect(await pgn()).toContain("Shorter");
  await web.page.goBack();
});

test("a review that is under way survives Back and a reload", async () => {
  const moves = `${"Nf3 Nf6 Ng1 Ng8 ".repeat(500)}*`;
  const long = await stock(web, game("To", "Fro", "2020.01.01", moves));
  const reached = async () =>
    Number(await web.page.getAttribute('[data-review="running"] progress', "value"));
  await web.run(`location.hash = "#/replay/${long}"`);
  await web.press("Review");
  await web.press("Close");
  await expect.poll(reached).toBeGreaterThan(1);
  await web.page.goBack();
  await web.page.goForward();
  await expect.poll(reached).toBeGreaterThan(1);
  const before = await reached();
  await web.page.reload();
  await expect.poll(reached).toBeGreaterThan(before);
  await web.press("Cancel the review");
  await web.page.waitForSelector('[data-review="partial"]', { state: "attached" });
});

test("a small tablet shows several rows of moves beside the engine and a review", async () => {
  await web.page.setViewportSize({ width: 1024, height: 768 });
  const heightOf = async (css: string) =>
    (await web.page.locator(css).first().boundingBox())?.height ?? 0;
  async function showsRows(name: string) {
    await web.page.waitForSelector(".engine-lines button");
    await web.screenshot(name);
    expect
      .soft((await heightOf(".history-list")) / (await heightOf(".round button")), name)
      .toBeGreaterThan(3);
  }
  await web.run(`location.hash = "#/replay/${id}"`);
  await web.press("Next marked move");
  await web.page.getByRole("switch").click();
  await web.page.waitForSelector(".verdict");
  await showsRows("analysis-of-two");

  await web.run(`location.hash = "#/replay/${await played(web, "arm-6", 36)}"`);
  await web.page.getByRole("heading", { name: /^Gold, Crimson/ }).waitFor();
  await web.press("Review");
  await web.page.waitForSelector(".move-count");
  await web.press("Close");
  await web.press("Next marked move");
  await web.page.waitForSelector(".verdict");
  await showsRows("analysis-of-six");
});
