// The analysis board in the web app, on a phone.

import { afterAll, beforeAll, expect, test } from "vitest";
import { WebApp } from "./harness";
import { SCHOLAR, stock } from "./shelf";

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
  await web.page.locator('[data-cell="d4"]').tap({ force: true });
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
  await web.sees("Nc6 is a good move! It brings a knight into play.");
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
