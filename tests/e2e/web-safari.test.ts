// What Safari does to a page on an iPad, imitated in Chromium.

import { afterEach, beforeEach, expect, test } from "vitest";
import type { TableView } from "../../ui/src/bindings";
import { PHONE, TABLET, WebApp } from "./harness";
import { beginInWeb } from "./match";
import { CLUB, saved, stock } from "./shelf";

let web: WebApp;
beforeEach(async () => {
  // A service worker would keep the altered files from the page.
  web = await WebApp.open({ ...TABLET, serviceWorkers: "block" });
});
afterEach(async () => {
  await web.close();
  expect(web.faults).toEqual([]);
});

const TWO_PEOPLE = { levels: [null, null] };
const saveFault = async () => (await web.invoke<TableView>("view")).saveFault;
const savedPlies = async () => (await saved(web)).rows.map(({ card }) => card?.plies);

async function play(from: string, to: string, plies: number) {
  await web.tapMove(from, to);
  await web.showsPlies(plies);
}

async function visitAs(kind: "tab" | "home-screen app", script = "") {
  await web.context.addInitScript(`navigator.standalone = ${kind !== "tab"}; ${script}`);
  await web.visit();
}

test("a page that is kept for Back lets go of the library, and finds it again", async () => {
  const tell = (type: string) =>
    web.run(`dispatchEvent(new PageTransitionEvent("${type}", { persisted: true }))`);
  await beginInWeb(web, TWO_PEOPLE);
  await play("e2", "e4", 1);
  await web.run("location.hash = '#/home'");
  await web.page.waitForSelector(".continue");
  await tell("pagehide");

  const second = await web.context.newPage();
  await second.goto(web.site.url);
  await second.waitForSelector(".continue");
  await second.close();

  await Promise.all([web.page.waitForEvent("load"), tell("pageshow")]);
  await web.page.waitForSelector(".continue");
  expect(await savedPlies()).toEqual([1]);
});

/** Lets a test close the service's files, and refuse to open them with an error of that name. */
function meddleWithFiles(refusal: string | null) {
  const script = `{
    self.refusal = ${JSON.stringify(refusal)};
    const [handles, { prototype }] = [[], FileSystemFileHandle];
    const open = prototype.createSyncAccessHandle;
    prototype.createSyncAccessHandle = async function () {
      if (refusal) throw new DOMException("imitated", refusal);
      const handle = await open.call(this);
      handles.push(handle);
      return handle;
    };
    self.closeFiles = () => handles.splice(0).forEach((handle) => handle.close());
  }`;
  web.site.alter = (name, content) =>
    name.includes("/service-") ? Buffer.concat([Buffer.from(script), content]) : content;
}

async function inService(code: string) {
  const worker = web.page.workers().findLast((it) => it.url().includes("/service-"));
  if (!worker) throw new Error("The service has no worker");
  await worker.evaluate(code);
}

test("saving goes on when the browser closes its files, and catches up if they stay shut", async () => {
  meddleWithFiles(null);
  await web.visit();
  await beginInWeb(web, TWO_PEOPLE);
  await play("e2", "e4", 1);
  await inService("closeFiles()");
  await play("e7", "e5", 2);
  expect(await saveFault()).toBeNull();

  await inService("refusal = 'UnknownError'; closeFiles()");
  await play("g1", "f3", 3);
  expect(await saveFault()).toMatchObject({ code: "library-unreachable" });
  await expect(saved(web)).rejects.toThrow("library-unreachable");
  await inService("refusal = null");
  await expect.poll(saveFault).toBeNull();
  await web.visit();
  expect(await savedPlies()).toEqual([3]);
});

test("files that cannot be opened at the start are told by their cause, and never taken for none", async () => {
  await stock(web, CLUB);
  for (const [refusal, cause] of [
    ["QuotaExceededError", "storage is full"],
    ["UnknownError", "does not open them just now"],
  ] as const) {
    meddleWithFiles(refusal);
    await web.page.reload();
    await web.sees(cause);
  }
  await web.screenshot("out-of-reach");
  await inService("refusal = null");
  await web.page.waitForSelector(".doors");
  expect(await savedPlies()).toHaveLength(4);

  await web.page.reload();
  await web.press("Play without them");
  await web.sees("The saved matches cannot be reached");
  await expect(saved(web)).rejects.toThrow("library-unreachable");
});

test("a tab says that its matches may be erased once it has some, and a Home Screen app does not", async () => {
  const warnings = () => web.page.getByText("may erase your matches").count();
  await visitAs("tab", "StorageManager.prototype.persist = async () => false");
  expect(await warnings()).toBe(0);
  await beginInWeb(web, TWO_PEOPLE);
  await play("e2", "e4", 1);
  await web.run("location.hash = '#/home'");
  await web.sees("may erase your matches");
  await web.page.setViewportSize(PHONE.viewport);
  await web.screenshot("may-be-erased");
  await web.press(/may erase your matches/);
  await web.sees("Add to Home Screen");
  await web.screenshot("how-to-keep");

  await visitAs("home-screen app");
  expect(await warnings()).toBe(0);
});

/** The sheet fails with each error of `refusals` in turn, and then takes the file. */
const SHARE_SHEET = `window.refusals = [];
  navigator.share = async ({ files: [file] }) => {
    if (refusals.length) throw new DOMException("imitated", refusals.shift());
    window.shared = await file.text();
  }`;

test("a Home Screen app exports through the share sheet, and claims success only if it had it", async () => {
  await visitAs("home-screen app", SHARE_SHEET);
  await stock(web, CLUB);
  await web.press("Saved matches");
  const exportWith = async (refusal: string) => {
    await web.run(`refusals.push("${refusal}")`);
    await web.press(/^Export .*Ben/);
    await expect.poll(() => web.run("refusals")).toEqual([]);
  };
  await exportWith("AbortError");
  await exportWith("DataError");
  await web.sees("nothing was saved");
  // The tap is too long ago.
  await exportWith("NotAllowedError");
  await web.sees("is not saved yet");
  await web.screenshot("file-ready");
  expect(await web.page.getByText("exported").count()).toBe(0);
  await web.press("Save or share");
  await web.sees("exported");
  expect(await web.run("shared")).toContain('"Ben"]');
});

/** It is granted only after a tap. */
const WAKE_LOCK = `window.locks = [];
  addEventListener("pointerdown", () => { window.tapped = true; }, true);
  WakeLock.prototype.request = async () => {
    if (!window.tapped) throw new DOMException("imitated", "NotAllowedError");
    const lock = { released: false, async release() { lock.released = true; } };
    locks.push(lock);
    return lock;
  }`;

test.each([
  { kind: "tab", videoBesideLock: false },
  { kind: "home-screen app", videoBesideLock: true },
] as const)("in a $kind the screen stays awake at a table", async ({ kind, videoBesideLock }) => {
  const keepers = () =>
    web.run(`({
      lock: locks.some((it) => !it.released),
      video: document.querySelector("video")?.paused === false,
    })`);
  await visitAs(kind, WAKE_LOCK);
  await beginInWeb(web, TWO_PEOPLE);
  await expect.poll(keepers).toEqual({ lock: false, video: true });
  await play("e2", "e4", 1);
  await expect.poll(keepers).toEqual({ lock: true, video: videoBesideLock });
  await web.run("location.hash = '#/home'");
  await expect.poll(keepers).toEqual({ lock: false, video: false });
});

test("a browser whose vector arithmetic is wrong is told so at the start", async () => {
  const [dotProduct, sum] = ["\xfd\xba\x01", "\xfd\xae\x01"];
  web.site.alter = (name, content) =>
    name.endsWith(".wasm")
      ? Buffer.from(content.toString("latin1").replaceAll(dotProduct, sum), "latin1")
      : content;
  await web.page.reload();
  await web.sees("gets the game’s sums wrong");
});
