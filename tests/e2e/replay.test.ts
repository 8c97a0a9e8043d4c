import { Key } from "selenium-webdriver";
import { expect, test } from "vitest";
import type { BoardInfo } from "../../ui/src/bindings";
import { shownPieces, tableOf } from "./harness";
import { game, played, playOn, SCHOLAR, stock, textsOf, visit } from "./shelf";
import { sitDown } from "./sitter";

const me = sitDown();
const open = (id: number) => visit(me.app, `replay/${id}`, "main.replay");
const key = (key: string) => me.app.driver.actions().sendKeys(key).perform();
const shows = (ply: number) => me.counts(`[data-plies="${ply}"]`, 1);
let scholar: number;

test("the final screen's Replay opens the match at its start", async () => {
  await me.begin({ levels: [null, null] });
  await me.play("f2-f3", "e7-e5", "g2-g4", "d8-h4");
  await me.app.find(".finale");
  await me.app.press("Replay");
  await me.sees(".turn", "The start");
  await me.app.press("To the end");
  await me.sees(".turn", "Crimson wins");
  await me.app.press("Back");
  await me.sees(".finale", "Rematch");
});

test("buttons, keys, the history and the chart all move through the match", async () => {
  scholar = await stock(me.app, SCHOLAR);
  await open(scholar);
  const buttons = { "Next move": 1, "To the end": 7, "Previous move": 6, "To the start": 0 };
  for (const [name, ply] of Object.entries(buttons)) {
    await me.app.press(name);
    await shows(ply);
  }
  await me.clickCells("g1");
  await me.counts("[data-target]", 2);
  const keys = { [Key.END]: 7, [Key.ARROW_LEFT]: 6, [Key.HOME]: 0, [Key.ARROW_RIGHT]: 1 };
  for (const [pressed, ply] of Object.entries(keys)) {
    await key(pressed);
    await shows(ply);
  }
  await me.app.press("An early queen.");
  await me.sees(".turn", "2. Qh5!? by Zoë");
  expect(await shownPieces(me.app)).toContain("h5 queen 1");
  expect(await me.app.text('[data-clock="1"]')).toBe("4:41");
  expect(await me.app.text('[data-clock="2"]')).toBe("4:55");

  const origin = await me.app.find(".chart");
  const x = Math.round((await origin.getRect()).width * (6 / 7 - 0.5));
  await me.app.driver.actions().move({ origin, x }).press().release().perform();
  await shows(6);
  await me.sees(".variation", "3… g6 4. Qf3");
});

test("autoplay runs to the end at the chosen speed, which is remembered", async () => {
  await me.choose("Speed", 10);
  await me.app.press("To the start");
  await me.app.press("Play the moves");
  await shows(7);
  await me.counts('[aria-label="Play the moves"]', 1);
  expect(await me.app.invoke("load_preferences")).toMatchObject({ replaySpeed: "10" });
});

test("a review marks the blunder and plays out the line that shows it, and so does the engine", async () => {
  await me.app.press("Review");
  await me.app.find(".key-moments");
  await me.app.press("Close");
  await me.app.press("Previous marked move");
  await me.sees(".verdict", "Nf6 is a big mistake. It lets Gold checkmate Crimson.");
  await me.counts(".history [aria-current=true] .blunder", 1);
  const before = await me.app.invoke("match_pgn", { id: scholar });
  await me.app.click(".verdict .search-line:last-child");
  await me.sees(".banner", "Move 2 of");
  await me.app.press("Back to the match");
  expect(await me.app.invoke("match_pgn", { id: scholar })).toBe(before);
  await key("e");
  await me.sees(".engine-lines", "Qxf7#");
  await me.counts(".board .arrow", 1);
  await key("e");
  await me.counts(".board .arrow", 0);
});

test("Play from here can seat an AI, saves nothing before a move, and leaves the original alone", async () => {
  const before = await me.app.invoke("match_pgn", { id: scholar });
  await me.app.press("Previous move");
  await shows(5);
  await me.app.press("Play from here");
  await me.choose("Who plays Gold", "dewdrop");
  await me.app.press("Start playing");
  await me.sees("h1", "Your move");
  expect((await tableOf(me.app)).matchId).toBeNull();
  await me.play("g7-g6");
  await me.reaches(7);
  expect((await tableOf(me.app)).matchId).not.toBe(scholar);
  expect(await me.app.invoke("match_pgn", { id: scholar })).toBe(before);
  await me.app.driver.navigate().back();
  await me.sees(".turn", "3. Bc4");
});

test("a fall shows from its own step on, and not before", async () => {
  const id = await played(me.app, "cross", 4);
  await me.app.invoke("act", { command: { type: "resign", army: 3 } });
  await playOn(me.app, 3);
  const frozen = async () => (await shownPieces(me.app)).filter((it) => it.endsWith("frozen"));
  await open(id);
  await me.app.press("Azure resigned");
  await expect.poll(frozen).toHaveLength(16);
  expect(await textsOf(me.app, ".standing .fallen")).toEqual(["Azure"]);
  await me.app.press("Previous move");
  await expect.poll(frozen).toEqual([]);
});

test("a long match lists only the moves nearby, and its review can be cancelled", async () => {
  const moves = `${"Nf3 Nf6 Ng1 Ng8 ".repeat(500)}*`;
  await open(await stock(me.app, game("To", "Fro", "2020.01.01", moves)));
  await me.app.press("Later moves");
  await shows(121);
  await me.app.press("To the end");
  await shows(2000);
  expect(await me.app.count(".history li")).toBe(60);
  await me.app.press("Review");
  await me.app.press("Close");
  await expect.poll(() => me.app.text(".review-bar")).toMatch(/Looking at move [1-9]/);
  await me.app.press("Cancel the review");
  await me.sees(".review-bar", "The review stopped at move");
});

test("every board replays to the position that was played, and is reviewed", async () => {
  for (const { id: board } of await me.app.invoke<BoardInfo[]>("boards")) {
    await open(await played(me.app, board, 2));
    const { pieces } = (await tableOf(me.app)).scene;
    await me.app.press("Review");
    await me.app.find('[data-review="complete"]');
    await me.app.press("Close");
    await me.app.press("To the end");
    await shows(2);
    const expected = pieces.map(({ cell, role, army }) => `${cell} ${role} ${army}`).sort();
    expect(await shownPieces(me.app), board).toEqual(expected);
  }
});

test("a match that is not there says so", async () => {
  await visit(me.app, "replay/99999", ".fault");
  await me.sees(".fault", "That match is not among the saved matches");
});
