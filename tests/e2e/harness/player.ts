// What a player does at the screens, and what the tests read back from them.

import type { BoardInfo, TableView } from "../../../ui/src/bindings";
import type { App } from "./app";
import type { Core } from "./core";
import { until } from "./process";

/** Seats a match through Home and Setup. `playerOf` gives each army's entry in its menu. */
export async function startMatch(
  app: App,
  id: string,
  playerOf: (army: number) => "person" | "dewdrop" | "ai-2800",
) {
  const board = (await app.invoke<BoardInfo[]>("boards")).find((it) => it.id === id);
  if (!board) throw new Error(`There is no board called ${id}`);
  await app.introduce();
  await app.press("New match");
  await app.press(String(board.armies));
  await app.click(`[data-board="${id}"]`);
  for (let army = 1; army <= board.armies; army++) {
    await app.click(`:nth-child(${army} of .seat) option[value="${playerOf(army)}"]`);
  }
  await app.press("Start match");
  await app.find("main.table [data-cell]");
}

export async function goHome(app: App) {
  await app.driver.executeScript("location.hash = ''");
  await app.find(".home-screen");
}

/** The open table as Rust has it. */
export const tableOf = (core: Core) => core.invoke<TableView>("view");

export async function shownPlies(app: App): Promise<number> {
  return Number(await (await app.find("[data-plies]")).getAttribute("data-plies"));
}

/** Each drawn piece as "e4 pawn 1", sorted. */
export function shownPieces(app: App): Promise<string[]> {
  return app.driver.executeScript(
    "return [...document.querySelectorAll('main [data-piece]')].map((it) => it.dataset.piece).sort()",
  );
}

/** Clicks where a player would: on the middle of the cell, whatever stands there. */
export async function clickCell(app: App, cell: string) {
  const origin = await app.find(`[data-cell="${cell}"]`);
  await app.driver.actions().move({ origin, duration: 0 }).press().release().perform();
}

/** Picks up a piece, waits for its target to be marked, and puts it there. */
export async function clickMove(app: App, from: string, to: string) {
  const before = await shownPlies(app);
  await clickCell(app, from);
  await app.find(`[data-target="${to}"]`);
  await clickCell(app, to);
  await until(`${from}${to} to be shown`, async () => (await shownPlies(app)) > before);
}
