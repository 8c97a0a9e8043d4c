// The web app's library when it is damaged, and when it is of an older format.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { PHONE, WebApp } from "./harness";
import { ROOT } from "./harness/process";
import { game, saved, stock } from "./shelf";

let web: WebApp;
beforeEach(async () => {
  web = await WebApp.open({ ...PHONE, serviceWorkers: "block" });
});
afterEach(async () => {
  await web.close();
  expect(web.faults).toEqual([]);
});

/** Each file of the pool begins with a header of this size, which holds its name. */
const HEADER = 4096;

const FIND = `async (name) => {
  let folder = await navigator.storage.getDirectory();
  for (const part of ["sixfold-chess", ".opaque"]) folder = await folder.getDirectoryHandle(part);
  for await (const handle of folder.values()) {
    if ((await (await handle.getFile()).slice(0, 512).text()).startsWith(name + "\\0")) return handle;
  }
}`;

/** Leaves the game for another page of its site, and waits until it has let go of its files. */
async function leave() {
  await web.page.goto(`${web.site.url}icon-192.png`);
  const isFree = `(${FIND})("matches.db").then(async (it) => (await it.createWritable()).abort())`;
  await expect.poll(() => web.run(`${isFree}.then(() => true, () => false)`)).toBe(true);
}

async function read(name: string): Promise<Buffer> {
  const text = await web.run<string>(`(${FIND})("${name}").then(async (handle) =>
    new Uint8Array(await (await handle.getFile()).slice(${HEADER}).arrayBuffer())
      .reduce((text, byte) => text + String.fromCharCode(byte), ""))`);
  return Buffer.from(text, "latin1");
}

function replaceLibrary(bytes: Buffer) {
  return web.run(`(${FIND})("matches.db").then(async (handle) => {
    const file = await handle.createWritable({ keepExistingData: true });
    const data = Uint8Array.from(atob("${bytes.toString("base64")}"), (it) => it.charCodeAt(0));
    await file.truncate(${HEADER});
    await file.write({ type: "write", position: ${HEADER}, data });
    await file.close();
  })`);
}

test("of 503 matches with one bad page, those on it are named, and the rest are exported", async () => {
  const names = Array.from({ length: 503 }, (_, number) => `Player ${1000 + number}`);
  await stock(web, names.map((name) => game(name, "Ben", "2024.03.09", "1. e4 e5 *")).join(""));
  await leave();
  const bytes = await read("matches.db");
  const size = bytes.readUInt16BE(16);
  const start = Math.floor(bytes.indexOf('"name":"Player 1250"') / size) * size;
  const page = bytes.subarray(start, start + size);
  const lost = names.filter((name) => page.includes(`"${name}"`));
  expect(lost).toContain("Player 1250");
  page.fill(0xa5);
  await replaceLibrary(bytes);

  await web.visit();
  await web.sees(`${503 - lost.length} matches are whole`);
  await web.page.getByText(`${lost.length} matches are lost`).click();
  const told = await web.page.locator(".library-notice li").allInnerTexts();
  expect(told.map((label) => label.split(" – ")[0])).toEqual(lost);
  await web.screenshot("salvaged");
  await web.press("Saved matches");
  const exported = String(await web.downloadBy("Back up everything"));
  expect(names.filter((name) => !exported.includes(name))).toEqual(lost);

  await leave();
  expect((await read("matches.damaged.db")).equals(bytes)).toBe(true);
});

test("a library of format 2 is backed up before it is migrated", async () => {
  const old = readFileSync(join(ROOT, "tests/saves/format-2.db"));
  // The web app's files have no write-ahead log.
  old.fill(1, 18, 20);
  await leave();
  await replaceLibrary(old);
  await web.visit();
  const games = readFileSync(join(ROOT, "tests/saves/format-2.pgn"), "utf8").match(/^\[Event /gm);
  expect((await saved(web)).total).toBe(games?.length);
  await leave();
  expect((await read("matches.format-2.db")).equals(old)).toBe(true);
  expect((await read("matches.db")).readUInt32BE(60)).toBeGreaterThan(2);
});
