import { expect, test } from "vitest";
import { sitDown } from "./sitter";

const me = sitDown();
const positionText = async () => (await me.view()).scene.text;

/** Gold's rook mates Crimson along the home rank with a13-h21. */
const MATE_IN_ONE = "radial-3 Ke11,Ra13/Ka21,Pa22,Pb22/Ke31,Pe32 - 1 - - 0";

test("Undo goes back to the person's decision, and Redo restores the replies", async () => {
  await me.begin({ board: "radial-3", levels: [null, 1, 1] });
  await me.play("e12-e13");
  await me.reaches(3);
  const after = await positionText();
  await me.app.press("Undo");
  await me.reaches(0);
  await me.app.press("Redo");
  await me.reaches(3);
  expect(await positionText()).toBe(after);

  await me.app.press("Undo");
  await me.reaches(0);
  await me.play("d12-d13");
  await me.reaches(3);
  await me.sees(".actions button:disabled", "Redo");
});

test("among AIs, Undo removes one move and stays paused, and Step plays one", async () => {
  await me.begin({ board: "radial-3", levels: [1, 1, 1] });
  await expect.poll(me.plies).toBeGreaterThan(2);
  await me.app.press("Undo");
  await me.sees(".ai-paused", "The AI is paused");
  const plies = await me.plies();
  await me.app.press("Undo");
  await me.reaches(plies - 1);
  await me.staysStill();
  await me.app.press("Step");
  await me.reaches(plies);
  await me.staysStill();
});

test("Undo works after the end, all the way back, and keeps the current seats", async () => {
  await me.begin({ levels: [null, null] });
  await me.play("f2-f3", "e7-e5", "g2-g4", "d8-h4");
  await me.sees(".banner", "Crimson checkmated Gold.");
  await me.app.press("Undo");
  await me.sees(".banner h1", "Crimson to move");
  await me.app.press("Home");
  await me.app.press("Continue");
  await me.app.press("Settings");
  await me.choose("Who plays Crimson", "snail");
  await me.app.press("Back");
  for (const plies of [2, 0]) {
    await me.app.press("Undo");
    await me.reaches(plies);
  }
  await me.sees('[data-army="2"]', "Rating 325");
});

test("Undo crosses a fall, option changes stay, and the save reopens the same", async () => {
  await me.begin({ position: MATE_IN_ONE, levels: [null, null, null] });
  await me.play("a13-h21");
  await me.sees(".notices", "Gold checkmated Crimson. Gold takes over that army’s pieces.");
  await me.counts('[data-piece="a22 pawn 1"]', 1);
  await me.app.press("Settings");
  await me.app.press("Take over mated armies");
  await me.app.press("Back");
  await me.seesListed("Beaten armies freeze");
  await me.app.killAndRestart();
  await me.app.press("Continue");
  await me.counts('[data-piece="a22 pawn 1"]', 1);

  await me.app.press("Undo");
  await me.counts('[data-piece="a22 pawn 2"]', 1);
  await me.play("a13-h21");
  await me.counts('[data-piece="a22 pawn frozen"]', 1);
});
