// The web app before all of it has arrived, and as a link opens it.

import { afterAll, beforeAll, expect, test } from "vitest";
import type { TableView } from "../../ui/src/bindings";
import { PHONE, WebApp } from "./harness";
import { beginInWeb } from "./match";
import { saved } from "./shelf";

let web: WebApp;
beforeAll(async () => {
  web = await WebApp.open({ ...PHONE, serviceWorkers: "block" });
});
afterAll(async () => {
  await web.close();
  expect(web.faults).toEqual([]);
});

const view = () => web.invoke<TableView>("view");

async function follow(text: string) {
  await web.page.goto("about:blank");
  await web.page.goto(`${web.site.url}#/play/${encodeURIComponent(text)}`);
}

test.each([
  { text: "radial-3", armies: 3, piece: "e12" },
  { text: "4k3/8/8/8/8/8/3P4/4K3 w - - 0 1", armies: 2, piece: "d2" },
  { text: "radial-3 Ke11,Ra11,Pb13/Ke21,Na14/Ke31 - 1 - - 0", armies: 3, piece: "b13" },
])("#/play/$text opens a table of people at once", async ({ text, armies, piece }) => {
  await follow(text);
  await web.page.waitForSelector(`main.table [data-piece^="${piece} "]`);
  expect(await web.page.locator("dialog[open]").count()).toBe(0);
  const { seats, canMove } = await view();
  expect([canMove, seats.map(({ level }) => level)]).toEqual([true, Array(armies).fill(null)]);
});

test("a reload does not play the link again, and a link that is cut short says so", async () => {
  await follow("classic");
  await web.tapMove("e2", "e4");
  await web.showsPlies(1);
  const { total } = await saved(web);
  await web.page.reload();
  await web.page.waitForSelector(".continue, main.table");
  expect((await saved(web)).total).toBe(total);

  await follow("radial-3 Ke11,Ra1");
  await web.sees("This link cannot be played");
  await web.screenshot("bad-link");
});

test("an AI waits for its program and its network with its clock stopped, and puzzles say that they are missing", async () => {
  await web.visit();
  web.site.alter = (name, content) => (/ai_bg|\.(net|jsonl)$/.test(name) ? undefined : content);
  await beginInWeb(web, { levels: [2, null], clock: { minutes: 1, increment: 0 } });
  await web.sees("The AI is not downloaded yet");
  const { plies, clock } = await view();
  expect([plies, clock?.running]).toEqual([0, null]);
  const asked = { player: null, pick: { type: "next", boards: [], theme: null } };
  await expect(web.invoke("open_puzzle", asked)).rejects.toThrow("not-downloaded");

  web.site.alter = (_, content) => content;
  await web.showsPlies(1);
  await web.invoke("open_puzzle", asked);
});
