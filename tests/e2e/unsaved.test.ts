// Matches that cannot be saved: the library's place is taken until the test frees it.

import { mkdirSync, readFileSync, rmdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { answerDialog } from "./dialogs";
import { saved } from "./shelf";
import { sitDown } from "./sitter";

const blocker = (dataDir: string) => join(dataDir, "matches.db");
const me = sitDown({ animations: false }, ({ dataDir }) =>
  mkdirSync(blocker(dataDir), { recursive: true }),
);

test("a match that is not saved outlives the start of another, and Quit asks first", async () => {
  await me.begin({ levels: [null, null] });
  await me.play("e2-e4", "e7-e5");
  await me.sees(".notice", "Not saved yet");
  await me.counts('.notice [aria-label="Export"]', 1);
  await me.begin({ levels: [null, null] });
  await me.play("d2-d4");

  me.app.desktop.pressKeys("ctrl+q");
  await me.sees("dialog h2", "2 matches are not saved yet");
  await me.app.press("Export");
  await answerDialog(me.app, join(me.app.desktop.home, "rescued"));
  await me.sees(".notice", "exported");
  const pgn = readFileSync(join(me.app.desktop.home, "rescued.pgn"), "utf8");
  expect(pgn.match(/\b[a-h][1-8]\b/g)).toEqual(["e4", "e5", "d4"]);
  await me.app.press("Stay");
});

test("saving catches up with all of them, and the app then quits at once", async () => {
  await me.app.driver.executeScript("location.hash = '#/home'");
  await me.sees(".unsaved", "2 matches are not saved yet");
  rmdirSync(blocker(me.app.desktop.dataDir));
  await me.counts(".unsaved", 0);
  me.app.desktop.pressKeys("ctrl+q");
  await me.app.restart();
  const { rows } = await saved(me.app);
  expect(rows.map(({ card }) => card?.plies).sort()).toEqual([1, 2]);
});
