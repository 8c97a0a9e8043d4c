// The web app as an installed one: offline, killed, in two tabs, short of storage, and updated.

import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, onTestFinished, test } from "vitest";
import type { LibraryPage, TableView } from "../../ui/src/bindings";
import { HOME_NAME, TABLET, WEB, WebApp } from "./harness";
import { beginInWeb } from "./match";
import { CLUB, saved, stock } from "./shelf";

let web: WebApp;
beforeEach(async () => {
  web = await WebApp.open(TABLET);
});
afterEach(async () => {
  await web.close();
  expect(web.faults).toEqual([]);
});

const TWO_PEOPLE = { levels: [null, null] };
const view = () => web.invoke<TableView>("view");
const shownPieces = () =>
  web.run<string[]>(
    "[...document.querySelectorAll('main [data-piece]')].map((it) => it.dataset.piece).sort()",
  );

async function tapMoves(count: number) {
  for (let played = 0; played < count; played++) {
    const { scene, plies } = await view();
    const move = scene.legal[(plies * 7) % scene.legal.length];
    if (!move) throw new Error("There is no move");
    await web.tapMove(move.from, move.to);
    await web.showsPlies(plies + 1);
  }
}

test("after one visit, four people play offline, and a kill loses no move that was shown", async () => {
  await web.isInstalled();
  const devtools = await web.context.newCDPSession(web.page);
  expect((await devtools.send("Page.getInstallabilityErrors")).installabilityErrors).toEqual([]);
  web.site.close();
  await devtools.send("Network.clearBrowserCache");
  await web.visit();

  await beginInWeb(web, { board: "radial-4", levels: [null, null, null, null] });
  await web.fromView("Table mode");
  await tapMoves(9);
  const before = await shownPieces();
  await web.killAndRestart();

  await web.page.getByRole("button", { name: "Continue" }).tap();
  await web.showsPlies(9);
  expect(await shownPieces()).toEqual(before);
  await tapMoves(3);
  await web.screenshot("offline");
});

test("files that the browser has dropped are stored again, and then serve offline", async () => {
  const stored = () =>
    web.run<string[]>(`caches.keys().then(async ([name]) =>
      name && (await (await caches.open(name)).keys()).map((it) => it.url).sort())`);
  await web.isInstalled();
  const all = await stored();
  await web.run("caches.keys().then(([name]) => caches.delete(name))");
  await web.visit();
  await expect.poll(() => stored()).toEqual(all);

  web.site.close();
  await (await web.context.newCDPSession(web.page)).send("Network.clearBrowserCache");
  await web.visit();
  await beginInWeb(web, { board: "donut", levels: [1, null] });
  await web.showsPlies(1);
  await web.run("location.hash = '#/puzzles'");
  await web.page.waitForSelector(".ready[data-cell]");
});

test("a second tab says that the game is open elsewhere, and takes over when the first closes", async () => {
  await beginInWeb(web, TWO_PEOPLE);
  const second = await web.context.newPage();
  await second.goto(web.site.url);
  await second.getByText("The game is open elsewhere").waitFor();
  await web.page.bringToFront();
  await tapMoves(2);
  expect((await view()).saveFault).toBeNull();
  await web.page.close();
  await second.getByRole("button", { name: /Continue.*2 moves/ }).waitFor();
});

test("without storage it says so, plays on, and exports", async () => {
  await web.visit(web.site.url.replace("127.0.0.1", HOME_NAME));
  await web.sees("This browser cannot keep matches");
  await web.screenshot("no-storage");
  await beginInWeb(web, TWO_PEOPLE);
  await web.sees("This browser cannot keep matches");
  await web.tapMove("e2", "e4");
  await web.showsPlies(1);
  await web.run("location.hash = '#/library'");
  expect(String(await web.downloadBy("Back up everything"))).toContain("1. e4");
});

test("with the storage full it warns, plays on and exports, and then saving catches up", async () => {
  await stock(web, CLUB);
  await web.visit();
  const devtools = await web.context.newCDPSession(web.page);
  const { origin } = new URL(web.site.url);
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await beginInWeb(web, TWO_PEOPLE);
  await web.tapMove("e2", "e4");
  await web.showsPlies(1);
  await web.sees("The storage is full");
  await web.screenshot("storage-full");
  await web.run("location.hash = '#/library'");
  expect(String(await web.downloadBy("Back up everything"))).toContain("Qxf7#");
  expect(String(await web.downloadBy(/^Export$/))).toContain("1. e4 ");

  await devtools.send("Storage.overrideQuotaForOrigin", { origin });
  await expect.poll(async () => (await view()).saveFault).toBeNull();
  await web.visit();
  const { rows }: LibraryPage = await saved(web);
  expect(rows.map(({ card }) => card?.plies)).toEqual([1, 1, 4, 4, 7]);
});

/** A copy of the build under another title, as a later release would be. */
function laterRelease(): string {
  const folder = mkdtempSync(join(tmpdir(), "sixfold-release-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync(WEB, folder, { recursive: true });
  for (const path of ["index.html", "offline.js"].map((name) => join(folder, name))) {
    const text = readFileSync(path, "utf8");
    writeFileSync(path, text.replace("<title>", "<title>Later ").replace('"name":"', '"name":"2'));
  }
  return folder;
}

/** Looks for an update, and gives the state that its installation ends in. */
const LOOK_FOR_UPDATE = `navigator.serviceWorker.ready.then(async (registration) => {
  const found = new Promise((resolve) => {
    registration.addEventListener("updatefound", () => {
      const worker = registration.installing;
      worker.addEventListener("statechange", () => resolve(worker.state));
    });
  });
  await registration.update();
  return found;
})`;

test("an update is stored whole or not at all, and waits for the player", async () => {
  await web.isInstalled();
  await beginInWeb(web, TWO_PEOPLE);
  await tapMoves(1);
  web.site.files = laterRelease();
  const icon = join(web.site.files, "icon-192.png");
  writeFileSync(icon, "a file of some other release");
  expect(await web.run(LOOK_FOR_UPDATE)).toBe("redundant");
  cpSync(join(WEB, "icon-192.png"), icon);
  expect(await web.run(LOOK_FOR_UPDATE)).toBe("installed");

  await tapMoves(1);
  expect(await web.page.getByRole("button", { name: "Update" }).count()).toBe(0);
  await web.visit();
  expect(await web.page.title()).toBe("Sixfold Chess");
  web.site.close();
  await web.sees("A new version is ready");
  await web.screenshot("update");
  await Promise.all([web.page.waitForEvent("load"), web.press("Update")]);
  await web.sees(/2 moves/);
  expect(await web.page.title()).toBe("Later Sixfold Chess");
  expect(await web.run("caches.keys()")).toHaveLength(1);
});
