// Fills a library for the tests, and reads back what its screens show.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import type { BoardInfo, LibraryPage, Query, TableView } from "../../ui/src/bindings";
import { USUAL_OPTIONS } from "../../ui/src/bindings/rules";
import { type App, type Core, tableOf, until } from "./harness";

export const HOSTILE = `<img src=x onerror=document.title=1>'); DROP TABLE matches;--`;

export function game(white: string, black: string, date: string, moves: string): string {
  const tags = { White: white, Black: black, Date: date, Result: moves.split(" ").at(-1) };
  const lines = Object.entries(tags).map(([name, value]) => `[${name} "${value}"]\n`);
  return `${lines.join("")}\n${moves}\n\n`;
}

export const SCHOLAR = `[Event "Club night"]\n[TimeControl "300+0"]\n${game(
  "Zoë",
  "Ben",
  "2024.03.09",
  `1. e4 {[%clk 0:04:58]} e5 {[%clk 0:04:55]} 2. Qh5!? {[%clk 0:04:41] An early queen.}
Nc6 {[%clk 0:04:30]} 3. Bc4 {[%clk 0:04:39]} Nf6 {[%clk 0:04:02]} (3... g6 4. Qf3)
4. Qxf7# {[%clk 0:04:37]} 1-0`,
)}`;

export const CLUB =
  SCHOLAR +
  game("Ben", "Ana", "2021.??.??", "1. d4 d5 2. c4 e6 1/2-1/2") +
  game("Ana", "Zoë", "2023.11.02", "1. f3 e5 2. g4 Qh4# 0-1") +
  game("Cy", "Ben", "2022.05.??", "1. Nf3 *");

export function fileOf(app: App, name: string, content: string | Buffer): string {
  const path = join(app.desktop.home, name);
  writeFileSync(path, content);
  return path;
}

/** Imports without the screens, and gives the first match's id. */
export async function stock(app: Core, pgn: string): Promise<number> {
  const files = [await app.hold(pgn)];
  const report = await app.invoke<{ first: number; failures: unknown[] }>("import_files", {
    files,
  });
  expect(report.failures).toEqual([]);
  return report.first;
}

export function saved(app: Core, search = ""): Promise<LibraryPage> {
  const query: Query = {
    search,
    player: null,
    board: null,
    result: null,
    sort: "recent",
    offset: 0,
    limit: 200,
  };
  return app.invoke("list_matches", { query });
}

/** Runs in the page, where a move costs no round trip. Captures come first, so that estimates move. */
const PLAY = `async (plies) => {
    for (let ply = 0; ply < plies; ply++) {
      const { scene, turnId } = await invoke("view");
      if (scene.result) break;
      const captures = scene.legal.filter((move) => move.captures);
      const moves = captures.length ? captures : scene.legal;
      const { from, to, promotes } = moves[(ply * 31 + 7) % moves.length];
      const command = { type: "move", text: from + to + (promotes ? "q" : ""), turn: turnId };
      await invoke("act", { command });
    }
  }`;

export const playOn = (app: Core, plies: number) => app.run(`(${PLAY})(${plies})`);

/** Saves a match between people, with these names and so many plies. It stays open at the table. */
export async function played(app: Core, board: string, plies: number, names: string[] = []) {
  const boards = await app.invoke<BoardInfo[]>("boards");
  const length = boards.find(({ id }) => id === board)?.armies ?? 0;
  const seats = Array.from({ length }, (_, index) => ({ name: names[index] ?? "", level: null }));
  const start = { board, position: null, options: USUAL_OPTIONS, seats, clock: null };
  await app.invoke<TableView>("start", { start });
  await playOn(app, plies);
  return until("the match to be saved", async () => (await tableOf(app)).matchId);
}

/** Goes to a screen by way of Home, so that it is opened afresh. */
export async function visit(app: App, address: string, landmark: string) {
  await app.driver.executeScript("location.hash = '#/home'");
  await app.find(".home-screen");
  await app.driver.executeScript("location.hash = arguments[0]", `#/${address}`);
  await app.find(landmark);
}

export const textsOf = (app: App, css: string): Promise<string[]> =>
  app.driver.executeScript(
    "return [...document.querySelectorAll(arguments[0])].map((it) => it.textContent)",
    css,
  );
