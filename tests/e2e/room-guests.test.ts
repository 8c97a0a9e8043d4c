import { readFileSync } from "node:fs";
import axe from "axe-core";
import type { Browser, BrowserContextOptions } from "playwright-core";
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from "vitest";
import { launchChromium, PHONE, TABLET } from "./harness";
import { Guest, Server } from "./harness/room";

let browser: Browser;
let server: Server;
let guests: Guest[];

beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser.close());
beforeEach(async () => {
  [server, guests] = [await Server.start(), []];
});
afterEach(async () => {
  await Promise.all(guests.map(({ page }) => page.context().close()));
  server.close();
  expect(guests.flatMap(({ faults }) => faults)).toEqual([]);
});

async function arrive(url = server.url, device?: BrowserContextOptions) {
  const guest = await Guest.arrive(browser, url, device);
  guests.push(guest);
  return guest;
}

async function expectAccessible({ page }: Guest) {
  await page.evaluate(axe.source);
  const found = "axe.run().then((it) => it.violations.map((v) => v.id + ' ' + v.nodes[0].html))";
  expect(await page.evaluate(found)).toEqual([]);
}

test("two guests play a timed game to mate, with a takeback, a draw declined and a premove", async () => {
  const [ada, bo] = [await arrive(), await arrive()];
  expect(await ada.page.evaluate("isSecureContext")).toBe(false);
  await ada.rename("<b>Ada</b>");
  await bo.rename("Bo");
  await bo.sees("No tables yet");
  await ada.openTable(2, "classic");
  await bo.sees("<b>Ada</b>");
  await bo.screenshot("phone-list");
  await expectAccessible(bo);
  await bo.press(/Classic.*10 min \+ 5 s.*1 free seat/);
  await bo.sees("Tournament draws");
  await bo.screenshot("phone-waiting");
  await expectAccessible(bo);
  await bo.press("Sit as Crimson");

  await ada.move("e2 e4");
  await bo.move("a7 a5");
  for (const name of ["Take back", "Ask the others"]) await bo.press(name);
  await ada.sees("Bo asks to take back a move. Do you agree?");
  await ada.press("Yes");
  await bo.showsPlies(1);
  await bo.move("e7 e5");
  expect(await bo.page.getByRole("button", { name: /Undo|Pause|Hint/ }).count()).toBe(0);
  for (const name of ["Draw", "Offer a draw"]) await bo.press(name);
  await ada.sees("Bo offers a draw. Do you agree?");
  await bo.sees("You offer a draw. Waiting for <b>Ada</b>.");
  await ada.screenshot("phone-draw-offer");
  await ada.press("No");
  await bo.sees("<b>Ada</b> said no to a draw.");

  await bo.tapMove("b8", "c6");
  await bo.sees("will be played on your turn");
  await ada.move("f1 c4");
  await ada.move("d1 h5");
  await bo.move("g8 f6");
  await ada.move("h5 f7");
  await bo.page.getByRole("region", { name: "Result" }).waitFor();
  expect(bo.view.scene.result).toEqual({ winners: [1], reason: "checkmate" });
  expect(bo.view.clock?.left[0]).not.toBe(600_000);

  const [download] = await Promise.all([bo.page.waitForEvent("download"), bo.press("PGN")]);
  expect(readFileSync(await download.path(), "utf8")).toMatch(/\[Black "Bo"\].*Nc6.*Qxf7#/s);
  await ada.press("Rematch");
  await bo.sees("wants a rematch");
  await bo.screenshot("phone-rematch");
  await bo.press("Accept");
  await bo.move("d2 d4");
  await ada.showsPlies(1);
});

test("three guests and an AI play Radial 4 through a reload and a killed server", async () => {
  const gold = await arrive();
  await gold.openTable(4, "radial-4", { Jade: "dewdrop" });
  const link = await gold.page.getByLabel("The link", { exact: true }).inputValue();
  const [crimson, azure, tablet] = [
    await arrive(link),
    await arrive(link),
    await arrive(link, TABLET),
  ];
  const sit = crimson.page.getByRole("button", { name: "Sit as Crimson" });
  const spot = await sit.boundingBox();
  await sit.tap();
  await crimson.sees("Stand up");
  // A second tap would otherwise land on the next seat.
  expect((await crimson.page.getByText("Stand up").boundingBox())?.y).toBe(spot?.y);
  await tablet.sees("Waiting for 1 more player");
  await tablet.screenshot("tablet-waiting");
  await tablet.page.getByRole("switch", { name: "Table mode" }).check();
  await azure.press("Sit as Azure");
  const players = [gold, crimson, azure];
  const round = async (file: string) => {
    for (const [index, player] of players.entries()) {
      await player.move(`${file}${index + 1}2 ${file}${index + 1}3`);
    }
  };
  await round("a");

  await crimson.page.goto("about:blank");
  await gold.sees(/is away\. When the time is up, an AI/);
  await gold.screenshot("phone-away");
  await tablet.screenshot("tablet-watching");
  await crimson.page.goBack();
  await azure.page.reload();
  await round("b");
  await gold.showsPlies(8);
  const before = gold.view;

  await server.kill();
  await gold.sees("Reconnecting");
  await gold.screenshot("phone-offline");
  await server.open();
  await expect.poll(() => gold.view).not.toBe(before);
  expect(gold.view.scene.text).toBe(before.scene.text);
  expect(gold.view.clock?.left.slice(1)).toEqual(before.clock?.left.slice(1));
  await round("h");
  for (const guest of guests) await guest.showsPlies(12);
  expect(guests.map(({ view }) => view.yours)).toEqual([[1], [2], [3], []]);
  expect(new Set(guests.map(({ view }) => view.scene.text)).size).toBe(1);
}, 300_000);

test("a guest is called to the table, moves while cut off, and is replaced after leaving", async () => {
  const [ada, bo] = [await arrive(), await arrive()];
  await bo.rename("Bo");
  await ada.openTable(2, "classic");
  await ada.press("Back");
  await ada.press("Settings");
  await ada.page.reload();
  await bo.press(/Classic/);
  await bo.sees("auto-lock");
  await bo.press("Sit as Crimson");
  await ada.sees(/It is your turn in your Classic match.*an AI plays for you/);
  await ada.screenshot("phone-summons");
  await expectAccessible(ada);
  await ada.press("To the table");
  await expect.poll(() => ada.page.title()).toContain("Your turn");
  const playing = "document.querySelector('video')?.readyState > 1";
  await expect.poll(() => ada.page.evaluate(playing)).toBe(true);

  await server.kill();
  await ada.sees("Reconnecting");
  await ada.tapMove("e2", "e4");
  await ada.sees("Your move is on its way");
  await ada.screenshot("phone-on-its-way");
  await ada.tapMove("d2", "d4");
  await server.open();
  await bo.showsPlies(1);
  expect(bo.view.scene.lastMoves).toMatchObject([{ to: "d4" }]);

  for (const name of ["Resign", /^Resign/]) await bo.press(name);
  await ada.press("Rematch");
  await bo.press("Decline");
  await ada.sees("Bo said no to a rematch.");
  await bo.press("All tables");
  await ada.sees("Bo has left.");
  await ada.screenshot("phone-left");
  await ada.press("Someone else");
  await ada.sees("Waiting for 1 more player");
});

test("a tablet with every seat is a pass-and-play table", async () => {
  const tablet = await arrive(server.url, { ...TABLET, colorScheme: "dark" });
  await tablet.press("Open a table");
  await tablet.sees("Table rules");
  await tablet.screenshot("tablet-new-table");
  await expectAccessible(tablet);
  await tablet.press("Back");
  await tablet.openTable(3, "arm-3", { Crimson: "person", Azure: "person" });
  await tablet.move("e12 e14");
  await tablet.move("e22 e24");
  await tablet.press("Undo");
  await tablet.showsPlies(1);
  await tablet.press("Settings");
  await expect.poll(() => tablet.view.pauses.suspended).toBe(true);
  await tablet.press("Back");
  await tablet.move("d22 d24");
  await tablet.press("Home");
  await tablet.sees("Back to your match");
  await tablet.screenshot("tablet-list");
});

test("a link to a closed table says so, and leads to the list", async () => {
  const creator = await arrive(server.url, PHONE);
  await creator.openTable(6, "arm-6");
  const friend = await arrive(creator.page.url());
  await friend.sees("Waiting for 5 more players");
  await creator.press("Close the table");
  await friend.sees("This table is gone");
  await friend.page.reload();
  await friend.press("All tables");
  await friend.sees("No tables yet");
});
