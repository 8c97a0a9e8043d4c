// Each notice at a table of six, at five sizes: nothing is covered, and the board stays still.

import type { Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import type { Command, RoomMessage, TableStatus, TableView } from "../../ui/src/bindings";
import { launchChromium, tableOf, WebApp } from "./harness";
import { Guest, Server } from "./harness/room";
import { beginInWeb } from "./match";
import { expectAllInReach } from "./reach";

const SIX_ARM_CELLS = 288;
const CELLS_AND_CLOCKS = [SIX_ARM_CELLS, 6];
const CLOCK = { minutes: 30, increment: 0 };

let web: WebApp;
let page: Page;

beforeAll(async () => {
  web = await WebApp.open({ hasTouch: true });
  page = web.page;
});
afterAll(() => web.close());

const act = (command: Command) => web.invoke("act", { command });

/** Gives a check that a notice is shown, with the board where it is now. */
async function stillBoard(page: Page, counts = CELLS_AND_CLOCKS) {
  const boards = await expectAllInReach(page, counts);
  return async (words: string, countsNow = counts) =>
    expect.soft(await expectAllInReach(page, countsNow, words), words).toEqual(boards);
}

function beginRace(levels: (number | null)[]) {
  const options = { victory: "points" as const, target: 30 };
  return beginInWeb(web, { board: "arm-6", levels, clock: CLOCK, playingMinutes: 20, options });
}

test("in the web app, one at a time and the most urgent first", async () => {
  await beginRace([null, null, 1, 1, 1, 1]);
  const withLesson = await expectAllInReach(page, CELLS_AND_CLOCKS, "New to Six-arm?");
  await web.press("Dismiss");
  const shows = await stillBoard(page);
  expect(await expectAllInReach(page, CELLS_AND_CLOCKS)).toEqual(withLesson);

  await act({ type: "pause-ai", paused: true });
  await shows("The AI is paused.");
  await act({ type: "agree-call", army: 1 });
  await shows("Gold asks to finish now.");
  await web.press(/^No$/);
  await act({ type: "pause", paused: true });
  await shows("The match is paused.");
  await web.press("Resume the match");
  await shows("Crimson said no to finishing now.");

  await act({ type: "resign", army: 1 });
  await shows("Gold can play on with an AI’s army.", [SIX_ARM_CELLS, 5]);
  await web.press("Watch");
  await shows("Gold resigned.", [SIX_ARM_CELLS, 5]);
  await act({ type: "resign", army: 2 });
  await shows("Crimson is out. What now?", [SIX_ARM_CELLS, 4]);
  expect((await tableOf(web)).plies).toBe(0);
});

test("in table mode, where a pause leaves Menu free", async () => {
  await beginRace(Array(6).fill(null));
  await web.fromView("Table mode");
  const shows = await stillBoard(page);
  await act({ type: "agree-draw", army: 1 });
  await shows("Gold offers a draw. Does Crimson agree?");
  await act({ type: "pause", paused: true });
  await shows("The match is paused.");
  await web.press("Menu and moves");
  await web.fromView("Table mode");
});

test("the analysis board shows five rows of moves with six armies at 1024 × 768", async () => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await beginInWeb(web, { board: "arm-6", levels: Array(6).fill(null) });
  for (const file of "abcde") {
    for (let army = 1; army <= 6; army++) {
      const text = `${file}${army}2${file}${army}3`;
      await act({ type: "move", text, turn: (await tableOf(web)).turnId });
    }
  }
  await page.evaluate(`location.hash = "#/replay/${(await tableOf(web)).matchId}"`);
  await page.getByRole("switch", { name: "Engine" }).check();
  await page.waitForSelector(".engine-lines .search-line");
  await web.screenshot("analysis-1024");
  const heightOf = (css: string) =>
    page
      .locator(css)
      .first()
      .evaluate((it) => it.clientHeight);
  const row = await heightOf(".history-list .entries > button");
  expect((await heightOf(".history-list")) / row).toBeGreaterThanOrEqual(5);
});

type TableMessage = Extract<RoomMessage, { type: "table" }>;
type Change = { view?: Partial<TableView>; status?: Partial<TableStatus> };

const poll = (agreed: number[]) => ({ agreed, declinedBy: null });
const away = (graceMs: number | null, replaced: boolean) => ({
  away: [{ army: 2, graceMs, replaced }],
});

/** What a room can say of a match in play, and some words of the notice that it brings. */
const ROOM_NEWS: [string, Change][] = [
  ["offers a draw. Do you agree?", { view: { draw: poll([2]) } }],
  ["asks to take back a move", { view: { takeback: poll([2]) } }],
  ["asks to finish now", { view: { call: poll([2]) } }],
  ["You offer a draw. Waiting for", { view: { draw: poll([1]) } }],
  ["offers to resign", { view: { resigning: 3 } }],
  ["You may claim a draw", { view: { claims: [{ reason: "repetition", with: null, san: null }] } }],
  ["Not saved yet", { view: { saveFault: { code: "room-cannot-save" } } }],
  ["as long as a room allows", { status: { full: true } }],
  ["is away. When the time is up", { status: away(100_000, false) }],
  ["An AI plays for", { status: away(null, true) }],
];

test("in a room", async () => {
  const [server, browser] = await Promise.all([Server.start(), launchChromium()]);
  onTestFinished(() => browser.close().finally(() => server.close()));
  const guest = await Guest.arrive(browser, "about:blank");
  let latest: TableMessage | undefined;
  let tell = (_: Change) => {};
  await guest.page.routeWebSocket(/socket/, (toPage) => {
    toPage.connectToServer().onMessage((text) => {
      const message = JSON.parse(String(text)) as RoomMessage;
      if (message.type === "table") latest = message;
      toPage.send(text);
    });
    // Repeats the room's latest message with a change, since some of these are rare in play.
    tell = ({ view, status }) => {
      const { table, view: real } = latest ?? expect.unreachable();
      if (latest) latest.number++;
      if (real) real.revision++;
      const changed = { table: { ...table, ...status }, view: { ...real, ...view } };
      toPage.send(JSON.stringify({ ...latest, ...changed }));
    };
  });
  await guest.page.goto(server.url);
  await guest.openTable(6, "arm-6", {
    Azure: "dewdrop",
    Jade: "dewdrop",
    Violet: "dewdrop",
    Silver: "dewdrop",
  });
  const friend = await Guest.arrive(browser, guest.page.url());
  await friend.press("Sit as Crimson");
  await guest.press("Dismiss");
  const shows = await stillBoard(guest.page);
  for (const [words, change] of ROOM_NEWS) {
    tell(change);
    await shows(words);
  }
  await guest.press("Dismiss");
  await expect.poll(() => guest.page.locator(".notice").count()).toBe(0);

  await server.kill();
  await shows("Connection lost.");
  await guest.tapMove("e12", "e14");
  await shows("Your move is on its way.");
});
