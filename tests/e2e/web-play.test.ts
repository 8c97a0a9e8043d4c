// All that is local works in the web app as it does in the app.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, connect } from "node:net";
import { createServer } from "node:tls";
import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test } from "vitest";
import type { BoardInfo, TableView } from "../../ui/src/bindings";
import { TABLET, WebApp } from "./harness";
import { Server } from "./harness/room";
import { beginInWeb } from "./match";
import { CLUB, game, saved } from "./shelf";
import { type Search, thinkInBrowser, thinkNatively } from "./thinker";

/** Counts what the page asks of the device. */
const COUNT_CALLS = `{
  window.calls = { start: 0, request: 0, persist: 0 };
  for (const [{ prototype }, name] of [[OscillatorNode, "start"], [WakeLock, "request"], [StorageManager, "persist"]]) {
    const real = prototype[name];
    prototype[name] = function (...rest) { calls[name]++; return real.apply(this, rest); };
  }
}`;

let web: WebApp;
beforeAll(async () => {
  web = await WebApp.open({ ...TABLET, ignoreHTTPSErrors: true });
});
beforeEach(() => web.visit());
afterAll(async () => {
  await web.close();
  expect(web.faults).toEqual([]);
});

const view = () => web.invoke<TableView>("view");

test("a person plays a round against AIs on every board", async () => {
  for (const { id, armies } of await web.invoke<BoardInfo[]>("boards")) {
    // On the same page, a quick tap near the last board's would count as the rest of a double tap.
    await web.visit();
    await beginInWeb(web, { board: id, levels: [null, ...Array(armies - 1).fill(2)] });
    await web.invoke("set_pace", { pace: { delayMs: 0, hurry: false } });
    const { from = "", to = "" } = (await view()).scene.legal.at(-1) ?? {};
    await web.tapMove(from, to);
    await web.showsPlies(armies);
  }
});

test("a timed match has hints and sound, keeps the screen awake, and asks to be kept", async () => {
  await web.run(COUNT_CALLS);
  await beginInWeb(web, { levels: [null, 1], clock: { minutes: 1, increment: 0 } });
  await web.press("Hint");
  await web.sees("Hint: try");
  await web.tapMove("e2", "e4");
  await web.showsPlies(2);
  await expect.poll(async () => (await view()).clock?.left[0]).toBeLessThan(59_500);
  await expect.poll(() => web.run("Object.keys(calls).filter((it) => !calls[it])")).toEqual([]);
});

const OPENING = { board: "classic", armies: 2, moves: ["e2e4", "e7e5"] };

test.each<Search>([
  { ...OPENING, level: 8, nodes: 200_000, seed: 1 },
  { ...OPENING, level: 2, nodes: 1000, seed: 7 },
  { board: "mobius", armies: 2, moves: [], level: 5, nodes: 20_000, seed: 2 },
  { board: "radial-4", armies: 4, moves: ["e12e14"], level: 4, nodes: 20_000, seed: 3 },
  { board: "cross", armies: 4, moves: [], level: 3, nodes: 5000, seed: 4 },
  { board: "arm-6", armies: 6, moves: ["e12e14"], level: 8, nodes: 60_000, seed: 5 },
])("on $board at level $level, the AI moves as the native one does", async (search) => {
  for (const seed of [search.seed, search.seed + 100]) {
    const { move } = await thinkInBrowser(web, { ...search, seed });
    expect(move).toBe(thinkNatively({ ...search, seed }).move);
  }
});

test("a search of hours is given up when it is withdrawn", async () => {
  const endless = { ...OPENING, level: 8, nodes: 1e11, seed: 1 };
  expect((await thinkInBrowser(web, endless, 300)).move).toBeNull();
});

test("files are imported from the picker, replayed, reviewed and saved as a picture", async () => {
  await web.press("Saved matches");
  const picking = web.page.waitForEvent("filechooser");
  await web.page.getByRole("button", { name: "Import PGN files" }).first().click();
  const buffer = Buffer.from(`\ufeff${CLUB}`, "utf16le");
  await (await picking).setFiles({ name: "club.pgn", mimeType: "text/plain", buffer });
  await web.sees("4 games imported");
  await web.press("Done");
  await web.press("Replay Zoë vs Ben");
  await web.press("Review");
  await web.page.locator(".key-moments").getByText(/Qxf7#/).waitFor();
  await web.press("Close");
  await web.press("Share");
  expect(String((await web.downloadBy("Save picture")).subarray(1, 4))).toBe("PNG");
});

test("a long import shows progress, and cancelling keeps what was read", async () => {
  const [one, copies] = [game("Many", "More", "2020.01.01", "1. e4 e5 2. Nf3 Nc6 *"), 500_000];
  await web.run(`{
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([${JSON.stringify(one)}.repeat(${copies})], "many.pgn"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  }`);
  const imported = () => web.page.locator(".tally dd").first().innerText();
  await expect.poll(imported).toMatch(/^[1-9]/);
  await web.press("Cancel");
  await web.sees("Import cancelled");
  const { total } = await saved(web, "Many");
  expect(await imported()).toBe(total.toLocaleString("en-GB"));
  expect(total).toBeLessThan(copies);
});

/** Puts TLS in front of a room, as a proxy does, and gives its address. */
async function behindTls({ address }: Server): Promise<string> {
  const request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout - -out -";
  const pem = execFileSync("openssl", request.split(" "), { stdio: "pipe" });
  const proxy = createServer({ key: pem, cert: pem }, (guest) => {
    const room = connect(Number(address.split(":")[1]), "127.0.0.1");
    guest.on("error", () => room.destroy()).pipe(room);
    room.on("error", () => guest.destroy()).pipe(guest);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void proxy.close());
  return `https://127.0.0.1:${(proxy.address() as AddressInfo).port}`;
}

test("it joins a room over https that lets it in", async () => {
  const join = async (flags: string[]) => {
    const server = await Server.start(flags);
    onTestFinished(() => server.close());
    await web.page.getByLabel("A link or a room’s address").fill(await behindTls(server));
    await web.press("Join");
  };
  await web.press("Play with friends");
  const { origin } = new URL(web.site.url);
  await join([]);
  await web.sees(`--origin ${origin}`);
  await web.screenshot("rooms");
  await join(["--origin", origin]);
  await web.press("Open a table");
  await web.page.getByRole("radio", { name: "2", exact: true }).check();
  await web.page.locator('[data-board="classic"]').click();
  await web.page.getByLabel("Who plays Crimson").selectOption("dewdrop");
  await web.press("Open the table");
  await web.tapMove("e2", "e4");
  await web.showsPlies(2);
});
