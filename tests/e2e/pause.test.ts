import { expect, test } from "vitest";
import { until } from "./harness";
import { sitDown } from "./sitter";

const me = sitDown();
const AIS = { board: "radial-3", levels: [1, 1, 1] };

async function seesAiMove() {
  await me.app.find("[data-plies]");
  const before = await me.plies();
  await expect.poll(me.plies).toBeGreaterThan(before);
  expect(await me.app.count(".ai-paused")).toBe(0);
}

/** Presses buttons in order, with no time between them in which the AIs could play on. */
const pressAtOnce = (...names: string[]) =>
  until(names.join(" and "), () =>
    me.app.driver.executeScript<boolean>(
      `const buttons = [...document.querySelectorAll("button:enabled")];
       const found = arguments[0].map((name) => buttons.find((it) => it.innerText.trim() === name));
       if (!found.every(Boolean)) return false;
       for (const button of found) button.click();
       return true;`,
      names,
    ),
  );

async function seesAiPaused() {
  await me.sees(".ai-paused", "The AI is paused");
  await me.staysStill();
}

test.each([
  ["Settings", () => me.app.press("Settings")],
  ["Learn", () => me.fromMenu("Learn")],
])("%s suspends the AI, and going back restores the pause state", async (_, open) => {
  await me.begin(AIS);
  await open();
  await expect.poll(async () => (await me.view()).pauses.suspended).toBe(true);
  await me.staysStill();
  await me.app.driver.navigate().back();
  await seesAiMove();

  await me.app.press("Pause AI");
  await open();
  await me.app.press("Back");
  await seesAiPaused();
});

test("coming back from Home or Setup leaves the AI paused", async () => {
  await me.begin(AIS);
  await me.fromMenu("New match");
  await me.app.press("Back");
  await seesAiPaused();
  await me.app.press("Resume");
  await seesAiMove();
  await me.app.press("Home");
  await me.app.press("Continue");
  await seesAiPaused();
});

test("a reopened save is paused, and a person can still play", async () => {
  await me.begin({ levels: [null, 1] });
  await me.play("e2-e3");
  await me.reaches(2);
  await me.app.killAndRestart();
  await me.app.press("Continue");
  await seesAiPaused();
  await me.play("g1-f3");
  await seesAiPaused();
  expect(await me.plies()).toBe(3);
  await me.app.press("Resume");
  await me.reaches(4);
});

test("a seat changes between person and AI in mid-match", async () => {
  await me.begin({ levels: [null, null] });
  await me.play("e2-e3");
  await me.app.press("Settings");
  await me.choose("Who plays Crimson", "dewdrop");
  await me.app.press("Back");
  await me.reaches(2);
  await me.app.press("Settings");
  await me.choose("Who plays Crimson", "person");
  await me.app.press("Back");
  await me.play("g1-f3");
  await me.staysStill();
  await me.sees(".banner h1", "Crimson to move");
});

test("when the last person falls the AIs wait, and the match can be finished quickly", async () => {
  const position = "radial-3 Ke11/Ke21,Qd21,Qc21,Ra21,Rh21/Ke31 - 1 - - 0";
  await me.begin({ position, levels: [null, 4, 1] });
  await me.fromMenu("Resign", "Resign");
  await me.seesListed("You resigned. That army’s pieces freeze.");
  await me.sees(".notices", "You are out. What now?");
  await me.staysStill();
  await me.app.press("Choose");
  await me.sees("dialog", "Start again");
  await me.app.press("Finish quickly");
  await me.sees(".finale .order", "1st");
  await me.app.press("Rematch");
  await me.sees(".banner h1", "Your move");
});

test("what was chosen when the last person fell holds after a visit to Settings", async () => {
  await me.begin({ board: "arm-6", levels: [null, 1, 1, 1, 1, 1] });
  await me.fromMenu("Resign", "Resign");
  await me.app.press("Choose");
  // Hurried AIs can end the match between two clicks of the driver.
  await pressAtOnce("Finish quickly", "Pause AI");
  await seesAiPaused();
  const offersToHurry = async () => {
    for (const name of ["Settings", "Back", "More"]) await me.app.press(name);
    await me.sees("dialog", "New match");
    return (await me.app.text("dialog")).includes("Finish quickly");
  };
  expect(await offersToHurry()).toBe(false);
  await me.app.press("Close");
  await pressAtOnce("Resume AI");
  await pressAtOnce("Watch", "Pause AI");
  await seesAiPaused();
  expect(await offersToHurry()).toBe(true);
});
