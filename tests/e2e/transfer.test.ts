// Games and pictures on their way in and out, through the real clipboard and the system's dialogs.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { APP, start, until } from "./harness";
import { CLUB, fileOf, game, SCHOLAR, saved, textsOf, visit } from "./shelf";
import { sitDown } from "./sitter";

// Animated, a dialog's field for a path slides in, and drops the keys that come before it is there.
const me = sitDown({ animations: false });
const tally = (...counts: number[]) =>
  expect.poll(() => textsOf(me.app, ".tally dd")).toEqual(counts.map(String));
const openLibrary = () => visit(me.app, "library", ".match");

/** Types a path into the system's file dialog. With no window manager, the focus is moved by hand. */
async function answerDialog(path: string) {
  const { desktop } = me.app;
  const title = "^(Open|Save) File";
  await desktop.focus(title);
  desktop.xdotool("key", "ctrl+l", "ctrl+a", "type", path);
  // Return does nothing until the dialog has looked the path up.
  await until("the file dialog to close", () => {
    const [open] = desktop.windows(title);
    if (open) desktop.xdotool("key", "Return", "sleep", "0.5");
    return !open;
  });
  await desktop.focus("^Sixfold Chess$");
}

async function savedBy(button: string, name: string, done: string): Promise<Buffer> {
  const path = join(me.app.desktop.home, name);
  await me.app.press(button);
  await answerDialog(path);
  await me.sees(".toasts", done);
  return readFileSync(path);
}

test("a game named on the command line opens in the replay", async () => {
  await me.app.killAndRestart([fileOf(me.app, "one game.pgn", SCHOLAR)]);
  await me.sees("h1", "Zoë vs Ben");
});

test("a second launch hands over its files, and each bad game is reported", async () => {
  const bad = game("Ana", "Cy", "2020.01.01", "1. e4 e5 2. Ke3 1-0");
  const files = [fileOf(me.app, "club.pgn", bad + CLUB), join(me.app.desktop.home, "gone.pgn")];
  await once(start(APP, files, { env: me.app.desktop.env }), "exit");
  await me.sees("dialog h2", "3 games imported");
  await tally(3, 1, 2);
  expect(await textsOf(me.app, ".failures li")).toEqual([
    expect.stringMatching(/^Game 1, line 6 · club\.pgn.*“Ke3”/),
    expect.stringMatching(/^gone\.pgn.*it is not there$/),
  ]);
  await me.app.press("Done");
  await me.counts(".match", 4);
});

test("Import asks for a file, and reads it however it was saved", async () => {
  const games = game("Åsa", "Bo", "2019.01.01", "1. c4 *") + SCHOLAR;
  await me.app.press("Import");
  await answerDialog(fileOf(me.app, "utf-16.pgn", Buffer.from(`\ufeff${games}`, "utf16le")));
  await tally(1, 1, 0);
  await me.app.press("Done");
  await me.sees(".match", "Åsa vs Bo");
});

test("all that is exported is known again on import", async () => {
  const pgn = await savedBy("Export all", "all.pgn", "5 matches exported");
  expect(pgn.toString()).toMatch(/An\searly\squeen/);
  await me.app.press("Import");
  await answerDialog(join(me.app.desktop.home, "all.pgn"));
  await tally(0, 5, 0);
  await me.app.press("Done");
});

test("one match is exported, and a position saved as a picture", async () => {
  const pgn = (await savedBy("Export Cy vs Ben", "cy.pgn", "match is exported")).toString();
  expect(pgn.match(/\[White .*/g)).toEqual(['[White "Cy"]']);
  await me.app.press("Replay Zoë vs Ben");
  await me.app.press("Last");
  await me.app.press("Share");
  const png = await savedBy("Save picture", "mate.png", "picture is saved");
  const colours = await me.app.driver.executeScript<string[]>(
    `const image = Object.assign(new Image(), { src: "data:image/png;base64," + arguments[0] });
    return image.decode().then(() => {
      const pen = document.createElement("canvas").getContext("2d");
      return [1305, 392].map((y) => {
        pen.drawImage(image, -160, -y);
        return pen.getImageData(0, 0, 1, 1).data.slice(0, 3).join();
      });
    });`,
    png.toString("base64"),
  );
  const [gold, crimson] = ["247,197,61", "201,41,59"];
  expect(colours, "the pawns on a2 and a7").toEqual([gold, crimson]);
});

test("a copied position can be pasted, and a copied game is imported by pasting", async () => {
  await me.app.press("Share");
  await me.app.press("Copy the FEN");
  await me.sees("dialog", "Copied");
  await openLibrary();
  await me.app.press("Paste games");
  await me.app.find("textarea:focus");
  me.app.desktop.pressKeys("ctrl+v");
  await expect
    .poll(() => me.app.driver.executeScript("return document.querySelector('textarea').value"))
    .toBe("r1bqkb1r/pppp1Qpp/2n2n2/4p3/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 0 4");
  await me.app.press("Close");

  await me.app.press("Replay Cy vs Ben");
  await me.app.press("Share");
  await me.app.press("Copy the PGN");
  await me.sees("dialog", "Copied");
  await openLibrary();
  await me.app.press("Delete Cy vs Ben");
  await me.counts(".deleted", 1);
  me.app.desktop.pressKeys("ctrl+v");
  await me.sees("h1", "Cy vs Ben");
});

/** Drops a file on the page, as a system that gives no path does. */
const drop = (pgn: string, copies: number) =>
  me.app.driver.executeScript(
    `const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([arguments[0].repeat(arguments[1])], "dropped.pgn"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));`,
    pgn,
    copies,
  );

test("a file dropped on a match in play is imported, and the match waits", async () => {
  await me.begin({ levels: [1, 1] });
  await drop("not chess at all", 1);
  await me.sees("h1", "Saved matches");
  await me.sees("dialog", "Done");
  await me.staysStill();
  await me.app.press("Done");
});

test("a long import shows progress, and cancelling keeps what was read", async () => {
  const copies = 500_000;
  await drop(game("Many", "More", "2020.01.01", "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 *"), copies);
  await expect.poll(() => me.app.text(".tally dd")).toMatch(/^[1-9]/);
  await me.app.press("Cancel");
  await me.sees("dialog h2", "Import cancelled");
  const { total } = await saved(me.app, "Many");
  expect(await me.app.text(".tally dd")).toBe(total.toLocaleString("en-GB"));
  expect(total).toBeLessThan(copies);
});
