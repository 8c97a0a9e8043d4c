import { expect, test } from "vitest";
import { sitDown } from "./sitter";

const me = sitDown();
const clock = { minutes: 10, increment: 0 };
const PEOPLE = [null, null];

const runs = (army: number) => me.counts(`.clock.running[data-clock="${army}"]`, 1);

async function allClocksStand() {
  await me.counts(".clock.running", 0);
  const before = (await me.view()).clock?.left;
  await me.app.driver.sleep(300);
  expect((await me.view()).clock).toMatchObject({ left: before, running: null });
}

test("clocks start with the first move, follow Undo, and stop at mate", async () => {
  await me.begin({ levels: PEOPLE, clock });
  await allClocksStand();
  await me.play("f2-f3");
  await runs(2);
  await me.sees('[data-clock="2"]', "9:5");
  await me.play("e7-e5", "g2-g4");
  await me.app.press("Undo");
  await me.reaches(2);
  await runs(1);
  await me.play("g2-g4", "d8-h4");
  await allClocksStand();
});

test("the clock switches only once the promotion is chosen", async () => {
  await me.begin({ position: "7k/P6p/8/8/8/8/8/K7 b - - 0 1", levels: PEOPLE, clock });
  await me.play("h7-h6");
  await me.clickCells("a7", "a8");
  await me.app.find("[data-promote]");
  expect((await me.view()).clock?.running).toBe(1);
  await me.app.click('[data-promote="r"]');
  await me.counts('[data-piece="a8 rook 1"]', 1);
  await runs(2);
});

test("pausing the AI stops only its clock; pausing all, or reopening, stops every one", async () => {
  await me.begin({ levels: [1, null], clock });
  await me.reaches(1);
  await me.app.press("Pause AI");
  await me.sees(".ai-paused", "paused");
  await runs(2);
  await me.app.press("Pause all");
  await allClocksStand();
  expect((await me.view()).canMove).toBe(false);
  await me.app.press("Resume the match");
  await runs(2);
  await me.play("e7-e6");
  await me.reaches(3);
  await me.app.driver.sleep(300);
  await me.app.press("Pause all");
  await allClocksStand();

  const left = (await me.view()).clock?.left[1];
  await me.app.killAndRestart();
  await me.app.press("Continue");
  await me.sees(".notice", "The match is paused");
  expect((await me.view()).clock?.left[1]).toBe(left);
});

test("under tournament rules a repetition is claimed, with the move that makes it", async () => {
  await me.begin({ levels: PEOPLE, options: { draws: "tournament" } });
  await me.play("g1-f3", "g8-f6", "f3-g1", "f6-g8", "g1-f3", "g8-f6", "f3-g1");
  await me.sees(".notices", "the same position, three times");
  await me.app.press("Claim with Ng8");
  await me.sees(".banner", "The same position kept coming back.");
  await me.sees(".banner h1", "Draw");
});

test("a draw offer is declined, lapses, and is accepted", async () => {
  await me.begin({ levels: PEOPLE });
  const offer = async () => {
    await me.fromMenu("Offer a draw", "Offer as Gold");
    await me.sees(".notices", "Does Crimson agree?");
  };
  await offer();
  await me.app.press("No");
  await me.sees(".notices", "Crimson said no to a draw.");
  await me.play("e2-e4");
  await offer();
  await me.play("e7-e5");
  await me.counts(".notice", 0);
  await offer();
  await me.app.press("Yes");
  await me.sees(".banner", "agreed to a draw");
});
