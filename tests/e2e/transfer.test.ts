// Games and pictures on their way in and out, through the real clipboard and the system's dialogs.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { Key } from "selenium-webdriver";
import { expect, test } from "vitest";
import { answerDialog } from "./dialogs";
import { APP, start } from "./harness";
import { CLUB, fileOf, game, SCHOLAR, saved, textsOf, visit } from "./shelf";
import { sitDown } from "./sitter";

// Animated, a dialog's field for a path slides in, and drops the keys that come before it is there.
const me = sitDown({ animations: false });
const tally = (...counts: number[]) =>
  expect.poll(() => textsOf(me.app, ".tally dd")).toEqual(counts.map(String));
const openLibrary = () => visit(me.app, "library", ".match");

async function savedBy(button: string, name: string, done: string): Promise<Buffer> {
  const path = join(me.app.desktop.home, name);
  await me.app.press(button);
  await answerDialog(me.app, path);
  await me.sees(".toasts, .notices", done);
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
  await me.sees("dialog h2", "4 games imported");
  await tally(4, 1, 2);
  expect(await textsOf(me.app, ".remarks li")).toEqual([
    expect.stringMatching(/^Game 1, line 6 · club\.pgnAna vs Cy.*“Ke3”.*first 2 moves are kept/),
    expect.stringMatching(/^gone\.pgn.*It is not there\.$/),
  ]);
  await me.app.press("Done");
  await me.counts(".match", 5);
});

test("Import asks for a file, and reads it however it was saved", async () => {
  const games = game("Åsa", "Bo", "2019.01.01", "1. c4 *") + SCHOLAR;
  await me.app.press("Import");
  await answerDialog(
    me.app,
    fileOf(me.app, "utf-16.pgn", Buffer.from(`\ufeff${games}`, "utf16le")),
  );
  await tally(1, 1, 0);
  await me.app.press("Done");
  await me.sees(".match", "Åsa vs Bo");
});

test("all that is exported is known again on import", async () => {
  const pgn = await savedBy("Share these matches", "all.pgn", "6 matches exported");
  expect(pgn.toString()).toMatch(/An\searly\squeen/);
  await me.app.press("Import");
  await answerDialog(me.app, join(me.app.desktop.home, "all.pgn"));
  await tally(0, 6, 0);
  await me.app.press("Done");
});

test("one match is exported, and a position saved as a picture", async () => {
  const pgn = (await savedBy("Export Cy vs Ben", "cy.pgn", "match is exported")).toString();
  expect(pgn.match(/\[White .*/g)).toEqual(['[White "Cy"]']);
  await me.app.press("Replay Zoë vs Ben");
  await me.app.press("To the end");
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
  await me.app.press("Copy: FEN");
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
  await me.app.press("Copy: PGN");
  await me.sees("dialog", "Copied");
  await openLibrary();
  await me.app.press("Delete Cy vs Ben");
  await me.counts(".deleted", 1);
  me.app.desktop.pressKeys("ctrl+v");
  await me.sees("h1", "Cy vs Ben");
});

test("pasted text that fails is kept to be mended, and no old search hides the games", async () => {
  await openLibrary();
  await (await me.app.find("[type=search]")).sendKeys("nobody");
  await me.sees(".empty", "No match found");
  await me.app.press("Paste games");
  await (await me.app.find("textarea")).sendKeys('[White "Di"] 1. e5');
  await me.app.press("Import");
  await me.sees("dialog .fault", "“e5” is not a legal move");
  await (await me.app.find("textarea")).sendKeys(Key.END, Key.BACK_SPACE, "4 * 1. h3 *");
  await me.app.press("Import");
  await tally(2, 0, 0);
  await me.app.press("Done");
  await me.sees(".match:nth-child(2)", "Di vs Crimson");
});

test("a packed file's encoding is guessed, and the report can overrule the guess", async () => {
  const pgn = Buffer.from(game("Sørensen", "Bo", "2019.01.01", "1. b3 *"), "latin1");
  await me.app.press("Import");
  await answerDialog(me.app, fileOf(me.app, "old.pgn.gz", gzipSync(pgn)));
  await me.sees(".remarks", "read as windows-1252");
  const { total } = await saved(me.app);
  await me.choose("Read again as", "windows-1250");
  await me.sees(".match", "Sřrensen vs Bo");
  await me.choose("Read again as", "windows-1252");
  await me.sees(".match", "Sørensen vs Bo");
  await me.app.press("Done");
  expect((await saved(me.app)).total).toBe(total);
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
