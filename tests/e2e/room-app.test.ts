import type { Browser } from "playwright-core";
import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import type { LibraryPage, TableView } from "../../ui/src/bindings";
import { App, clickMove, freePort, goHome, launchChromium, shownPlies } from "./harness";
import { Guest, Server } from "./harness/room";
import { playScript, SCRIPT, withoutIds } from "./scripted";

let app: App;
let browser: Browser;
let server: Server;

beforeAll(async () => {
  [app, browser, server] = await Promise.all([App.launch(), launchChromium(), Server.start()]);
});
afterAll(async () => {
  app.close();
  server.close();
  await browser.close();
});
beforeEach(() => goHome(app));

async function type(label: string, text: string) {
  const input = await app.find(`input[aria-label="${label}"]`);
  await input.clear();
  await input.sendKeys(text);
}

async function appMoves(plies: number, from: string, to: string) {
  await expect.poll(() => shownPlies(app)).toBe(plies);
  await clickMove(app, from, to);
}

async function savedWith(search: string) {
  const query = { search, board: null, result: null, sort: "newest", offset: 0, limit: 9 };
  return (await app.invoke<LibraryPage>("list_matches", { query })).rows;
}

test("the app hosts, a browser joins, and the match goes to the library", async () => {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}/`;
  await app.press("Play with friends");
  await app.click('option[value="127.0.0.1"]');
  await type("Port", String(port));
  expect(await (await app.find("select")).getAttribute("value")).toBe("127.0.0.1");
  expect(await app.invoke("hosting")).toBeNull();
  await app.press("Host a room");
  expect(await (await app.find(".share-link input")).getAttribute("value")).toBe(url);
  await app.find("svg.qr");

  const guest = await Guest.arrive(browser, url);
  await guest.rename("Visitor");
  await guest.openTable(2, "classic");
  await app.find(".table-card [data-cell], .table-card svg");
  await app.screenshot("room-app-hosting.png");
  await app.click(".table-card");
  await app.press("Sit as Crimson");
  await guest.move("f2 f3");
  await appMoves(1, "e7", "e5");
  await guest.move("g2 g4");
  await appMoves(3, "d8", "h4");
  await guest.showsPlies(4);
  await expect.poll(() => savedWith("Visitor")).toMatchObject([{ card: { plies: 4 } }]);

  await goHome(app);
  await app.press("Play with friends");
  await app.press("Stop the room");
  expect((await fetch(url)).ok).toBe(true);
  await app.press("Stop it");
  await guest.sees("The host has stopped the room");
  await expect(fetch(url)).rejects.toThrow();
  await guest.page.close();
});

test("the app joins another room by a table's link, says why when it cannot, and keeps the match", async () => {
  const guest = await Guest.arrive(browser, server.url);
  await guest.rename("Neighbour");
  await guest.openTable(2, "donut");
  await app.press("Play with friends");
  await type("A link or a room’s address", `127.0.0.1:${await freePort()}`);
  await app.press("Join");
  await expect.poll(() => app.text(".fault")).toContain("No room can be reached");
  await type("A link or a room’s address", `${server.address}/${new URL(guest.page.url()).hash}`);
  await app.press("Join");
  await app.press("Sit as Crimson");
  await guest.move("e2 e4");
  await server.kill();
  await expect.poll(() => app.text(".notices")).toContain("Reconnecting");
  await server.open();
  await expect.poll(() => app.text(".notices")).not.toContain("Reconnecting");
  await appMoves(1, "e7", "e5");
  await guest.showsPlies(2);

  await goHome(app);
  await expect.poll(() => app.text(".summons")).toContain("an AI plays for you");
  await app.screenshot("room-app-summons.png");
  for (const name of ["Play with friends", "Leave the room"]) await app.press(name);
  await expect.poll(() => app.text("dialog")).toContain("Leave in the middle of a match?");
  await app.press("Cancel");
  for (const name of ["Resign", /^Resign/]) await guest.press(name);
  await expect.poll(() => savedWith("Neighbour")).toMatchObject([{ card: { plies: 2 } }]);
  await guest.page.close();
});

const START = {
  board: "radial-3",
  position: null,
  options: {
    draws: "casual",
    conquest: true,
    fallen: "freeze",
    victory: "last-standing",
    teams: 0,
  },
  clock: null,
};
const NAMES = ["Ada", "Bo", "Cy"];

/** Runs in a guest's page, and gives the view after each step of a match on a socket of its own. */
async function playOnSocket({ plan, script }: { plan: object; script: typeof SCRIPT }) {
  const socket = new WebSocket(`ws://${location.host}/v1/socket`);
  const views: TableView[] = [];
  const ask = (request: object) =>
    new Promise<{ table: string }>((resolve, reject) => {
      socket.onmessage = ({ data }) => {
        const { view, answer, error } = JSON.parse(data);
        if (view) views.push(view);
        else if (error) reject(new Error(error.message));
        else resolve(answer);
      };
      socket.send(JSON.stringify({ id: 1, request }));
    });
  await new Promise((opened) => socket.addEventListener("open", opened));
  await ask({ type: "hello" });
  await ask({ type: "watch", table: (await ask({ type: "create", plan })).table });
  for (const step of script) {
    const move = { type: "move", text: step, turn: views.at(-1)?.turnId };
    await ask({ type: "act", command: typeof step === "string" ? move : step });
  }
  return JSON.stringify(views.slice(1));
}

test("one scripted match gives the same events through Tauri and through WebSocket", async () => {
  const terms = { ...START, shuffle: false, unlisted: true, assist: false, graceSeconds: 60 };
  const seats = NAMES.map((name) => ({ type: "mine", name }));
  const plan = { terms: { ...terms, forfeit: "ai" }, seats };
  const { page } = await Guest.arrive(browser, server.url);
  const overSocket: TableView[] = JSON.parse(
    await page.evaluate(playOnSocket, { plan, script: SCRIPT }),
  );
  // Only these tell one process's tables and saves from another's.
  const events = (views: TableView[]) =>
    withoutIds(views.map(({ table, revision, matchId, ...event }) => event));
  expect(overSocket).toHaveLength(SCRIPT.length);
  expect(overSocket.at(-1)?.scene.result).toEqual({ winners: [1], reason: "resignation" });
  const start = { ...START, seats: NAMES.map((name) => ({ name, level: null })) };
  expect(events(await playScript(app, start))).toEqual(events(overSocket));
});
