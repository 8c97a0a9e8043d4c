import { afterAll, beforeAll, expect } from "vitest";
import type { TableView } from "../../ui/src/bindings";
import { App, Desktop, type DesktopOptions, shownPlies } from "./harness";
import { beginInApp, type Match } from "./match";

/** Someone at the table of the real app. Only the start of a match goes round the screens. */
export class Sitter {
  app!: App;

  begin = (match: Match) => beginInApp(this.app, match);
  view = () => this.app.invoke<TableView>("view");
  plies = () => shownPlies(this.app);
  reaches = (plies: number) => expect.poll(this.plies).toBe(plies);
  sees = (css: string, text: string) => expect.poll(() => this.app.text(css)).toContain(text);
  counts = (css: string, count: number) => expect.poll(() => this.app.count(css)).toBe(count);
  choose = (label: string, value: string | number | null) =>
    this.app.click(`select[aria-label="${label}"] option[value="${value}"]`);

  async clickCells(...cells: string[]) {
    for (const cell of cells) await this.app.click(`[data-cell="${cell}"]`);
  }

  /** Plays moves such as "e2-e4" by clicking, each once the one before is shown. */
  async play(...moves: string[]) {
    for (const move of moves) {
      const before = await this.plies();
      await this.clickCells(...move.split("-"));
      await expect.poll(this.plies).toBeGreaterThan(before);
    }
  }

  async fromMenu(...names: string[]) {
    for (const name of ["More", ...names]) await this.app.press(name);
  }

  /** Presses one of the board's tools, and folds them away again. */
  async fromView(name: string) {
    for (const pressed of ["View", name, "View"]) await this.app.press(pressed);
  }

  /** The list of moves stays open from then on. */
  async seesListed(text: string) {
    if ((await this.app.count(".history")) === 0) await this.fromView("Moves");
    await this.sees(".history", text);
  }

  /** No AI is at work, and none moves in the time that it would take. */
  async staysStill() {
    const before = await this.view();
    expect(before.thinking).toBeNull();
    await this.app.driver.sleep(900);
    expect((await this.view()).turnId).toBe(before.turnId);
  }
}

/** One app for all the tests of a file. `prepare` comes before its launch. */
export function sitDown(options?: DesktopOptions, prepare?: (desktop: Desktop) => unknown): Sitter {
  const sitter = new Sitter();
  beforeAll(async () => {
    const desktop = await Desktop.start(options);
    prepare?.(desktop);
    sitter.app = await App.launch({ desktop });
    await sitter.app.resize(1280, 860);
  });
  afterAll(() => sitter.app.close());
  return sitter;
}
