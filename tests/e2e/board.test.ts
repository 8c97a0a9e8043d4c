import { expect, test } from "vitest";
import { sitDown } from "./sitter";

const me = sitDown();
const THREE = [null, null, null];

const run = <T>(script: string) => me.app.driver.executeScript<T>(script);

/** Notes each piece that is animated from now on, with its number of keyframes. */
const watchAnimations = () =>
  run(`window.animated = {};
    window.animate ??= Element.prototype.animate;
    Element.prototype.animate = function (frames, timing) {
      animated[this.dataset.piece] = frames.length;
      return animate.call(this, frames, timing);
    };`);

test("Setup seats a family, and is remembered after a restart", async () => {
  await me.app.press("New match");
  await me.app.press("I play often");
  await me.app.click('[data-board="cross"]');
  await me.app.press("All people");
  await (await me.app.find(".seat input")).sendKeys("<b>Ana</b>");
  await me.app.press("Teams and handicaps");
  await me.app.press("2 teams");
  await me.app.press("Start match");
  await me.sees(".banner h1", "<b>Ana</b> to move");
  await me.sees('[data-army="3"]', "Team A");
  const first = await me.view();
  expect(first.yours).toEqual([1, 2, 3, 4]);

  await me.app.killAndRestart();
  await me.app.press("New match");
  await me.app.press("Start match");
  await me.app.find("[data-cell]");
  expect(await me.view()).toMatchObject({ seats: first.seats, scene: first.scene });
});

test("a dragged piece moves, and one dropped on an illegal cell stays", async () => {
  await me.begin({ board: "donut", levels: [null, null] });
  const drag = async (from: string, to: string) => {
    const [start, end] = await Promise.all(
      [from, to].map((cell) => me.app.find(`[data-cell="${cell}"]`)),
    );
    await me.app.driver
      .actions()
      .move({ origin: start })
      .press()
      .move({ origin: end })
      .release()
      .perform();
  };
  await drag("e2", "e5");
  await me.counts("[data-target]", 2);
  await me.counts(".lifted", 0);
  await drag("h1", "h3");
  await drag("g1", "a2");
  await drag("g1", "h3");
  await me.counts('[data-piece="h3 knight 1"]', 1);
  expect(await me.plies()).toBe(1);
});

test("a move over a seam shows its route and travels it, and the conquest is animated", async () => {
  await me.begin({ position: "radial-3 Ke11,Ra13/Ka21,Pa22,Pb22/Ke31 - 1 - - 0", levels: THREE });
  await watchAnimations();
  await me.clickCells("a13");
  await me.counts(".route", 1);
  await me.clickCells("h21");
  await me.counts(".trail", 1);
  const cellsPassed = ["a13", "a14", "h24", "h23", "h22", "h21"].length;
  await expect
    .poll(() => run("return animated"))
    .toEqual({
      // The rook sets out at once, and goes on under its new cell's name when the move is saved.
      "a13 rook 1": cellsPassed,
      "h21 rook 1": cellsPassed,
      "a22 pawn 1": 3,
      "b22 pawn 1": 3,
    });
  await me.counts(".heading", 2);
});

test("a king that will be checkmated on their turn is marked, with its attacker", async () => {
  await me.begin({ position: "radial-3 Ke11,Rh13/Ke21/Kh31,Pg32,Ph32 - 1 - - 0", levels: THREE });
  await me.play("h13-a31");
  await me.sees(".banner", "Azure will be checkmated on their turn");
  for (const mark of [".doom", '[data-mark="check h31"]', '[data-mark="checking a31"]']) {
    await me.counts(mark, 1);
  }
});

test("a piece that has nowhere to go says so, and another army's does not", async () => {
  await me.begin({ position: "4k2r/7p/8/8/1b6/8/P7/RN2K2R w - - 0 1", levels: [null, null] });
  await me.clickCells("a1");
  await me.sees(".stuck", "This rook cannot stop the check.");
  await me.clickCells("h8");
  await me.counts(".stuck", 0);
  await me.play("b1-d2", "h7-h6");
  await me.clickCells("d2");
  await me.sees(".stuck", "This knight cannot move now.");
});

test("every army's last move is marked, the estimates total 100, and a hint is shown", async () => {
  await me.begin({ board: "radial-5", levels: [null, 1, 1, 1, 1] });
  await me.play("e12-e13");
  await me.reaches(5);
  await me.counts(".last-move", 5);
  const percents = await run<number[]>(
    'return [...document.querySelectorAll(".percent")].map((it) => parseInt(it.innerText))',
  );
  expect(percents.reduce((sum, percent) => sum + percent)).toBe(100);
  const ranks = await run<number[]>(
    'return [...document.querySelectorAll(".rank")].map((it) => parseInt(it.innerText))',
  );
  expect(ranks).toEqual(percents.map((own) => 1 + percents.filter((it) => it > own).length));
  await me.app.press("Hint");
  await me.sees(".hint-line", "Hint: try");
  await me.counts(".arrow", 1);
  for (const name of ["Gold’s seat", "Where the chances come from"]) await me.app.press(name);
  await me.counts(".terms tbody td", 6 * 5);
  await me.app.press("Close");
});

test("the board rotates to any seat, follows the turn and zooms", async () => {
  await me.begin({ board: "radial-3", levels: THREE });
  const kingRect = (army: number) =>
    run<{ y: number; width: number }>(
      `return document.querySelector('[data-cell="e${army}1"]').getBoundingClientRect().toJSON()`,
    );
  const lowest = async () => {
    const heights = await Promise.all([1, 2, 3].map(async (army) => (await kingRect(army)).y));
    return heights.indexOf(Math.max(...heights)) + 1;
  };
  for (const seat of [2, 3, 1]) {
    await me.fromView("Rotate");
    await expect.poll(lowest).toBe(seat);
  }
  await expect.poll(() => run("return document.getAnimations().length")).toBe(0);
  await me.fromView("Follow the turn");
  await me.play("e12-e13");
  await expect.poll(lowest).toBe(2);
  await expect.poll(() => run("return document.getAnimations().length")).toBe(0);
  const { width } = await kingRect(2);
  await me.fromView("Zoom in");
  await expect.poll(async () => (await kingRect(2)).width / width).toBeCloseTo(1.6, 1);
});
