// A player alone, by touch in the web app: the ladder, the puzzles and the profiles.

import { execFileSync } from "node:child_process";
import type { Page } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import type { Scene } from "../../ui/src/bindings";
import { CLI, tableOf, type WebApp } from "./harness";
import { inspectScreen, openWithAxe } from "./inspect";

let web: WebApp;
let page: Page;

beforeAll(async () => {
  web = await openWithAxe(true);
  page = web.page;
});
afterAll(() => web.close());

const goHome = () => page.evaluate("location.hash = '#/home'");
const cellsOf = (move: string) => move.match(/[a-z]\d+/g) as [string, string];

test("a challenge is two taps from Home, and its end is rated", async () => {
  await web.press(/Next opponent.*Dewdrop/);
  await inspectScreen(page, "ladder", ".rung.next");
  await page.setViewportSize({ width: 1180, height: 820 });
  await web.press("Play Dewdrop");
  await web.tapMove("e2", "e4");
  await web.showsPlies(2);
  expect((await tableOf(web)).seats[1]).toEqual({
    name: "Dewdrop",
    level: 1,
    rating: 200,
    id: "dewdrop",
  });
  await web.invoke("act", { command: { type: "resign", army: 1 } });
  await web.sees(/Your rating \d+ \(−\d+\)/);
  const winner = page.locator(".order .winner .who b");
  expect(await winner.evaluate((name) => name.scrollWidth - name.clientWidth)).toBe(0);
  await web.press("Review");
  await page.waitForSelector('[data-review="complete"]', { state: "attached" });
});

test("a wrong move is refuted, and today's puzzle is solved", async () => {
  await page.clock.setFixedTime(new Date(2027, 0, 9, 12));
  await goHome();
  await web.press(/Today’s puzzle/);
  await page.waitForSelector(".puzzle .piece");
  const day = Date.UTC(2027, 0, 9) / 86_400_000;
  const { scene } = await web.invoke<{ scene: Scene }>("open_puzzle", {
    player: null,
    pick: { type: "daily", day },
  });
  const { solution } = execFileSync(CLI, ["puzzles", "--board", scene.board], { encoding: "utf8" })
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line))
    .find(({ position }) => position === scene.text);
  const wrong = scene.legal.find((it) => !it.promotes && !solution[0].startsWith(it.from));
  await web.tapMove(wrong?.from ?? "", wrong?.to ?? "");
  await web.sees(/ does not .* plays /);
  await inspectScreen(page, "puzzle", ".puzzle .piece");
  await page.setViewportSize({ width: 1180, height: 820 });
  await web.press("Try again");
  await web.press("Hint");
  await web.sees("Show the move");
  await web.tapMove(...cellsOf(solution[0]));
  await web.sees(/ solves it!/);
  await goHome();
  await web.sees("Today’s is solved");
});

test("Home has a new puzzle at midnight, and a theme can be chosen", async () => {
  await page.clock.setFixedTime(new Date(2027, 0, 10, 0, 0, 1));
  await web.press(/Today’s puzzle/);
  await page.getByLabel("The puzzles’ theme").selectOption({ label: "Fork" });
  await web.sees(/Find the fork|Win a piece/);
  await page.getByLabel("The puzzles’ board").selectOption({ label: "Cross" });
  await page.locator(".hint-line", { hasText: "Cross" }).waitFor();
});

test("a skipped puzzle takes no more moves, and one that cannot be opened is no dead end", async () => {
  await page.waitForSelector(".puzzle .ready", { state: "attached" });
  // The next order waits, and is then sent under a name that the service refuses.
  await web.run(`{
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function ({ id, order }) {
      if (order?.name !== "open_puzzle") return postMessage.apply(this, arguments);
      Worker.prototype.postMessage = postMessage;
      window.refuse = () => this.postMessage({ id, order: { ...order, name: "none" } });
    };
    0;
  }`);
  await web.press("Skip");
  await page.waitForSelector(".puzzle .ready", { state: "detached" });
  expect(await page.getByRole("button", { name: "Hint" }).isDisabled()).toBe(true);
  await web.run("refuse()");
  await page.waitForSelector(".page-body .fault");
  await page.getByLabel("The puzzles’ board").selectOption({ label: "Donut" });
  await page.locator(".hint-line", { hasText: "Donut" }).waitFor();
});

test("a player is added, is seated by a tap with their help and odds, and is exported", async () => {
  await page.evaluate("location.hash = '#/players'");
  await web.press("Add");
  await page.getByLabel("Name", { exact: true }).fill("<b>Kit</b>");
  await page.getByRole("switch", { name: /^Danger signs/ }).click();
  await page.getByLabel("Player’s pieces").selectOption({ index: 3 });
  await inspectScreen(page, "player-form", "dialog");
  await web.press("Save");
  await inspectScreen(page, "players", ".player >> nth=1");
  await goHome();
  await web.press("New match");
  await web.press("<b>Kit</b>");
  await page.getByLabel("Who plays Crimson").selectOption("wasp");
  expect(await page.getAttribute('[aria-label="Danger signs for Gold"]', "aria-pressed")).toBe(
    "true",
  );
  await web.press("Start match");
  await page.waitForSelector(".standing .face", { state: "attached" });
  const { seats, rematch } = await tableOf(web);
  expect(seats.slice(0, 2).map(({ name }) => name)).toEqual(["<b>Kit</b>", "Wasp"]);
  expect(rematch.handicaps?.[0]?.odds).toEqual(["queen"]);
  await page.evaluate("location.hash = '#/library'");
  expect(String(await web.downloadBy("Back up everything"))).toMatch(/^%sixfold-profile .*<b>Kit/m);
  expect(web.faults).toEqual([]);
});
