// The app and the web app are one game.

import { afterAll, beforeAll, expect, test } from "vitest";
import type { TableView } from "../../ui/src/bindings";
import { App, type Core, WebApp } from "./harness";
import { startOf } from "./match";
import { playScript, withoutIds } from "./scripted";
import { stock } from "./shelf";

let app: App;
let web: WebApp;
beforeAll(async () => {
  app = await App.launch();
  web = await WebApp.open();
});
afterAll(async () => {
  app.close();
  await web.close();
});

async function play(core: Core) {
  const views = await playScript(core, startOf({ board: "radial-3", levels: [null, null, null] }));
  return { views, pgn: await core.invoke<string>("match_pgn", { id: views[0]?.matchId }) };
}

const withoutDatesAndIds = (pgn: string) =>
  pgn.replace(/^\[((UTC)?(Date|Time)|Sixfold(Player)?Ids?) .*\n/gm, "").replace(/ ?id=\w+/g, "");

test("one scripted match gives the same events in both, and each imports the other's", async () => {
  const [native, browser] = [await play(app), await play(web)];
  expect(native.views.at(-1)?.scene.result).toMatchObject({ winners: [1] });
  expect(withoutIds(browser.views)).toEqual(withoutIds(native.views));
  expect(withoutDatesAndIds(browser.pgn)).toBe(withoutDatesAndIds(native.pgn));

  for (const [into, { pgn }] of [
    [web, native],
    [app, browser],
  ] as const) {
    await into.invoke("delete_match", { id: 1 });
    const id = await stock(into, pgn);
    expect([id, await into.invoke("match_pgn", { id })]).toEqual([2, pgn]);
  }
});

test("both refuse with the same code and arguments", async () => {
  for (const core of [app, web]) {
    const start = startOf({ levels: [null, null] });
    const { turnId } = await core.invoke<TableView>("start", { start });
    const acting = core.invoke("act", { command: { type: "move", text: "Ke2", turn: turnId } });
    await expect(acting).rejects.toThrow('{"code":"illegal-move","text":"Ke2"}');
  }
});
