// How a match ends for someone who plays alone, and for a pair, on a phone in the web app.

import { afterAll, beforeAll, expect, test } from "vitest";
import type { Command } from "../../ui/src/bindings";
import { tableOf, WebApp } from "./harness";
import { beginInWeb } from "./match";

/** Tones of the two sounds that no other has. */
const [CHEER_HZ, STAR_HZ] = [1046.5, 7040];
const HEAR_PITCHES = `{
  window.pitches = [];
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (...rest) {
    pitches.push(this.frequency.value);
    return start.apply(this, rest);
  };
}`;

let web: WebApp;
beforeAll(async () => {
  web = await WebApp.open({ viewport: { width: 390, height: 664 }, hasTouch: true });
  await web.run(HEAR_PITCHES);
});
afterAll(() => web.close());

const act = (command: Command) => web.invoke("act", { command });
const count = (css: string) => web.page.locator(css).count();
const firstButton = () => web.page.locator(".finale button.primary").first().innerText();
const timesHeard = async (pitch: number) =>
  (await web.run<number[]>("pitches")).filter((it) => it === pitch).length;

/** Takes the AI's hint on every turn. It is asked for off the screen, and costs only the rating. */
async function playToTheEnd() {
  await web.invoke("set_pace", { pace: { delayMs: 0, hurry: false } });
  for (let table = await tableOf(web); !table.scene.result; table = await tableOf(web)) {
    if (table.resigning) await act({ type: "answer-resignation", army: 1, accepted: true });
    else if (table.canMove) {
      const { san } = await web.invoke<{ san: string }>("hint");
      await act({ type: "move", text: san, turn: table.turnId });
    }
  }
}

test("a first win is cheered once, and leads to the next opponent", async () => {
  await web.press(/Next opponent.*Dewdrop/);
  await web.press("Play Dewdrop");
  await web.sees("Your move");
  await playToTheEnd();
  await web.sees("You win!");
  await web.sees("You beat me. Well played!");
  await expect.poll(firstButton).toMatch(/new opponent.*Play Snail/s);
  expect(await count(".finale > :first-child .primary")).toBe(1);
  expect(await count(".sign.barred, .takeaway")).toBe(0);
  await expect.poll(() => timesHeard(STAR_HZ)).toBeGreaterThan(0);
  expect(await timesHeard(CHEER_HZ)).toBeGreaterThan(0);
  // With reduced motion, nothing passes over the board.
  expect(await web.run("document.getAnimations().length")).toBe(0);
  expect(await web.run("getComputedStyle(document.querySelector('.medal')).opacity")).toBe("0");

  await web.press("Settings");
  await web.press("Back");
  await web.sees("Play Snail");
  expect(await count(".cheering, .arriving")).toBe(0);
  await web.press(/Play Snail/);
  await expect.poll(async () => (await tableOf(web)).seats[1]?.id).toBe("snail");
});

test("a loss ends with something to try and a rematch, in silence if reactions are off", async () => {
  await web.tapMove("e2", "e4");
  await web.showsPlies(2);
  await act({ type: "resign", army: 1 });
  await web.sees("You resigned.");
  await web.sees("Good game!");
  await expect.poll(() => count(".takeaway li")).toBeGreaterThan(0);
  expect(await firstButton()).toBe("Rematch");
  expect(await count(".cheering")).toBe(0);
  await web.press("Settings");
  await web.page.getByRole("switch", { name: "Reactions" }).click();
  await web.press("Back");
  await web.sees("You resigned.");
  expect(await count(".speech")).toBe(0);
});

test("two people keep their names, and their rematches a running score", async () => {
  await beginInWeb(web, { levels: [null, null] });
  await act({ type: "resign", army: 2 });
  await web.sees("Gold wins");
  await web.press("Rematch");
  await web.sees("Gold to move");
  await act({ type: "resign", army: 2 });
  await web.sees("Wins so far: Gold 2 · Crimson 0");
  expect(web.faults).toEqual([]);
});
