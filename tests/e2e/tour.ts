// A walk through every screen of the web app and of a room's page, in any language.

import type { Page } from "playwright-core";
import { launchChromium, PHONE, type WebApp } from "./harness";
import { Server } from "./harness/room";
import { NOTE_PRESSES, tapCell, tapMove } from "./harness/touch";
import { beginInWeb } from "./match";
import { game, played, stock } from "./shelf";
import type { Wording } from "./wording";

/** All that is typed on the way. */
export const NAMES = ["Ana", "Ben"] as const;
const [ANA, BEN] = NAMES;

const FOUR_MOVES = game(
  ANA,
  BEN,
  "2024.03.09",
  "1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 (3... g6) 4. Qxf7# 1-0",
);

/** Finds controls by their English messages, and has each screen inspected. */
export class Visitor {
  constructor(
    readonly page: Page,
    readonly wording: Wording,
    readonly inspect: (page: Page, name: string) => Promise<unknown>,
  ) {}

  /** Presses buttons in turn. A dialog's come first. */
  async press(...messages: string[]) {
    for (const english of messages) {
      const name = this.wording.say(english);
      const scope = this.page.locator("dialog[open], #app:not(:has(dialog[open]))");
      await scope.getByRole("button", { name }).last().click();
    }
  }

  field(english: string) {
    return this.page.getByLabel(this.wording.say(english)).last();
  }

  async look(name: string, landmark: string) {
    await this.page.locator(landmark).first().waitFor({ state: "attached" });
    await this.page.evaluate(
      "new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))",
    );
    await this.inspect(this.page, name);
  }

  /** Looks at a screen that scrolls, one screenful after another. */
  async lookDown(name: string, landmark: string) {
    await this.look(name, landmark);
    const onward = `[...document.querySelectorAll(".page-body, .page-body > *")].some((box) => {
      const before = box.scrollTop;
      box.scrollTop += box.clientHeight - 60;
      return box.scrollTop > before;
    })`;
    for (let part = 2; await this.page.evaluate(onward); part++)
      await this.look(`${name}-${part}`, landmark);
  }

  async open(address: string, name: string, landmark: string) {
    await this.page.evaluate(`location.hash = "#/${address}"`);
    await this.lookDown(name, landmark);
  }

  /** Looks at the dialog to which those buttons lead, and closes it. */
  async dialog(name: string, ...messages: string[]) {
    await this.press(...messages);
    await this.look(name, "dialog[open]");
    await this.press("Close");
  }

  async unfold() {
    for (const fold of await this.page.locator("details:not([open]) > summary").elementHandles())
      await fold.click();
  }
}

type Part = (me: Visitor, web: WebApp) => Promise<void>;

const firstLaunch: Part = async (me) => {
  await me.look("home", ".doors");
  await me.dialog("languages", "Language");
  await me.press("New match");
  await me.look("first-question", ".first-question");
  await me.page.locator(".first-question .button").nth(1).click();
  await me.lookDown("setup", ".seat");
  await me.unfold();
  await me.page
    .locator(".switch", { has: me.page.getByText(me.wording.say("Play with clocks")) })
    .click();
  await me.lookDown("setup-unfolded", "textarea");
  await me.open("settings", "settings", ".settings");
  await me.open("ladder", "ladder", ".rungs");
  await me.open("library", "library-empty", ".empty");
};

const course: Part = async (me) => {
  await me.open("guide", "learn", ".lesson-tile");
  await me.open("guide/rook", "lesson", "[data-target]");
  await tapCell(me.page, "c6");
  await me.look("lesson-solved", ".coach.solved");
  await me.open("guide/race", "lesson-race", ".coach-tally li");
  await me.open("guide/radial-4", "lesson-board", "[data-token]");
  await me.open("guide/draws", "lesson-reading", ".reading");
};

const puzzles: Part = async (me) => {
  await me.open("puzzles", "puzzle", ".puzzle .piece");
  await me.press("Hint", "Show the move");
  await me.look("puzzle-hint", ".arrow");
};

const table: Part = async (me, web) => {
  const clock = { minutes: 10, increment: 5 };
  await beginInWeb(web, {
    board: "radial-4",
    levels: [null, 1, 1, 1],
    clock,
    options: { victory: "points", target: 30 },
  });
  await web.tapMove("e12", "e14");
  await me.look("race", '[data-plies="4"]');
  await me.press("Hint");
  await me.look("race-hint", ".arrow");
  await me.dialog("race-more", "More");
  await me.dialog("race-finish", "More", "Finish now");
  await me.dialog("race-draw", "More", "Offer a draw");
  await me.dialog("race-resign", "More", "Resign");
  await me.press("View");
  await me.look("race-view", ".board-tools");
  await me.page.keyboard.press("Escape");
  await me.open("settings", "settings-match", ".seat");
  await me.open("home", "home-continue", ".continue");

  await beginInWeb(web, { board: "radial-3", levels: [null, null, null] });
  await web.invoke("act", { command: { type: "resign", army: 2 } });
  await me.look("three-one-out", '[data-piece$="frozen"]');
  await web.invoke("act", { command: { type: "resign", army: 3 } });
  await me.look("three-result", ".finale");

  await beginInWeb(web, { levels: [null, 1], position: "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1" });
  await me.look("classic", ".ready[data-cell]");
  await web.tapMove("a1", "a8");
  await me.look("classic-won", ".finale");

  await beginInWeb(web, { levels: [null, null], position: "8/P5k1/8/8/8/8/8/4K3 w - - 0 1" });
  await web.tapMove("a7", "a8");
  await me.look("promotion", "[data-promote]");
};

const players: Part = async (me) => {
  await me.open("players", "players-none", ".player");
  for (const name of NAMES) {
    await me.press("Add");
    await me.field("Name").fill(name);
    await me.look("player-new", "dialog[open]");
    await me.press("Save");
    await me.page.locator(".player", { hasText: name }).waitFor();
  }
  await me.lookDown("players", ".player");
  await me.press("Edit {name}");
  await me.look("player-edit", "dialog[open]");
  await me.dialog("player-merge", "Merge with…");
  await me.dialog("player-remove", "Remove");
};

const library: Part = async (me, web) => {
  await played(web, "arm-6", 12, [...NAMES]);
  await me.open("library", "library", ".match");
  await me.press("Paste games");
  await me.look("library-paste", "textarea");
  await me.page.fill("textarea", FOUR_MOVES + game(BEN, ANA, "2020.??.??", "1. e4 e5 2. Ke3 1-0"));
  await me.press("Import");
  await me.look("library-report", ".remarks");
  await me.press("Done");
  await me.dialog("library-rename", "Rename {name}");
  await me.press("Delete {name}");
  await me.look("library-deleting", ".match.deleted");
  await me.field("Players").click();
  await me.look("library-players", ".records");
  await me.field("Recently deleted").click();
  await me.look("library-deleted", ".list-note");
};

const analysis: Part = async (me, web) => {
  await me.open(`replay/${await stock(web, FOUR_MOVES)}`, "replay", ".timeline");
  await me.press("Review");
  await me.field("Whose moves").selectOption("2");
  await me.page.waitForSelector(".key-moments .blunder");
  await me.unfold();
  await me.look("review", ".marked");
  await me.page.locator(".key-moments button:has(.blunder)").click();
  await me.look("review-moment", ".exercise");
  await tapMove(me.page, "d7", "d6");
  await me.look("review-tried", ".named-line");
  await me.press("Show me");
  await me.look("review-shown", ".exercise");
  await me.press("Back");
  await me.page.getByRole("switch").click();
  await me.look("replay-verdict", ".engine-lines button");
  await me.page.getByRole("switch").click();
  await me.dialog("replay-note", "Add a note");
  await me.dialog("replay-share", "Share");
  await me.dialog("replay-details", "Details");
  await me.dialog("replay-play-on", "Play from here");
  await me.press("Players in place of the moves");
  await me.look("replay-players", ".standing");
};

const editor: Part = async (me) => {
  await me.open("editor/radial-3", "editor", ".toggles button");
  await me.press("Clear the board");
  await me.look("editor-empty", ".soundness.fault p");
};

const designer: Part = async (me) => {
  await me.open("design", "designer", ".slider");
  await me.field("Pieces").click();
  await me.lookDown("designer-pieces", ".spares");
  await me.field("Finish").click();
  await me.press("Is it fair?");
  await me.lookDown("designer-finish", ".fairness .likely");
  await me.dialog("designer-share", "Share");
  await me.press("Play");
  await me.look("setup-design", '.chosen[data-board^="design-"]');
  await me.page.locator('[data-board="four-player"]').click();
  await me.look("setup-teams", ".goals.compact");
};

const room: Part = async ({ wording, inspect }) => {
  const [server, browser] = await Promise.all([Server.start(), launchChromium()]);
  const arrive = async (name: string) => {
    const context = await browser.newContext({ ...PHONE, reducedMotion: "reduce" });
    await wording.install(context);
    await context.addInitScript(NOTE_PRESSES);
    const guest = new Visitor(await context.newPage(), wording, inspect);
    await guest.page.goto(server.url);
    await guest.field("Your name").fill(name);
    await guest.page.keyboard.press("Enter");
    return guest;
  };
  try {
    const [ana, ben] = [await arrive(ANA), await arrive(BEN)];
    await ana.lookDown("room", ".no-tables");
    await ana.press("Open a table");
    await ana.page.getByRole("radio", { name: "2", exact: true }).check();
    await ana.page.locator('[data-board="classic"]').click();
    await ana.unfold();
    await ana.lookDown("room-new-table", "[data-board]");
    await ana.press("Open the table");
    await ben.look("room-tables", ".table-card");
    await ben.page.locator(".table-card").click();
    await ben.lookDown("room-waiting", "main:not(:has(.table-card))");
    await ben.press("Sit as {army}");
    await ana.look("room-table", ".ready[data-cell]");
    await ben.dialog("room-draw", "Draw");
    await server.kill();
    await ana.look("room-offline", '[data-urgency="connection"]');
  } finally {
    await browser.close();
    server.close();
  }
};

export const TOUR: Record<string, Part> = {
  firstLaunch,
  course,
  puzzles,
  table,
  players,
  library,
  analysis,
  editor,
  designer,
  room,
};
