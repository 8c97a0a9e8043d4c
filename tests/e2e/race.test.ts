import { expect, test } from "vitest";
import type { Seat } from "../../ui/src/bindings";
import { goHome } from "./harness";
import { sitDown } from "./sitter";

const me = sitDown();

const QUEEN_ON_OFFER = "radial-3 Ke11,Ra11,Ph12/Ke21,Qa14,Ph22/Ke31,Pa32 - 1 - - 0";
const PEOPLE = [null, null, null];

test("the first match is a race against three characters who fit, three taps from Home", async () => {
  await me.app.press("New match");
  await me.app.press("I play often");
  await expect.poll(() => me.app.text(".goals .chosen")).toMatch(/Race.*30 points.*About \d+ min/s);
  await me.app.press("Start match");
  await me.sees('.standing[data-army="1"]', "0/30");
  const { seats, scene } = await me.view();
  const isNear = ({ rating }: Seat) => Math.abs((rating ?? 0) - 1450) <= 300;
  expect(seats.map(isNear)).toEqual([false, true, true, true]);
  expect(scene.options.conquest).toBe(false);
});

test("two children can play a parent who gives odds and is alone on the clock", async () => {
  await goHome(me.app);
  for (const name of ["New match", "3", "All people", "Teams and handicaps", "Choose"]) {
    await me.app.press(name);
  }
  await me.choose("Azure’s pieces", 3);
  await me.choose("Azure’s clock", 5);
  await me.choose("Crimson’s head start", 10);
  await me.choose("Azure’s team", "A");
  await me.sees(".fault", "two different teams");
  await me.choose("Azure’s team", "B");
  await me.choose("Gold’s head start", 20);
  await me.sees(".fault", "would win before the race begins");
  await me.choose("Gold’s head start", 0);
  await me.app.press("Time");
  await me.choose("Playing time", 20);
  await me.app.press("Start match");
  await me.sees(".playing-time", "20 min");
  await me.sees('.standing[data-army="1"]', "10/30");
  await me.counts("[data-clock]", 1);
  const { scene } = await me.view();
  expect(scene.pieces.filter(({ role }) => role === "queen").map(({ army }) => army)).toEqual([
    1, 2,
  ]);
  expect(scene.options.sides).toBe("AAB");
});

test("a capture scores, and reaching the target wins", async () => {
  const options = { victory: "points" as const, target: 9 };
  await me.begin({ position: QUEEN_ON_OFFER, levels: PEOPLE, options });
  await me.play("a11-a14");
  await me.sees(".banner", "The race to 9 is won with 9 points.");
  await me.sees(".order .winner", "9 points");
});

test("Finish now gives the match to the leader", async () => {
  await me.begin({ position: QUEEN_ON_OFFER, levels: PEOPLE });
  await me.play("a11-a14");
  await me.fromMenu("Finish now");
  await me.sees("dialog", "Gold leads with 9 points.");
  await me.app.press("We all agree");
  await me.sees(".banner", "The match was finished early");
});

test("a hopeless AI's resignation can be accepted", async () => {
  const position = "radial-3 Ke11,Qd11,Ra11,Rh11/Ke21,Pe22/- - 2 - - 0";
  await me.begin({ position, levels: [null, 2, 2] });
  await me.sees(".notices", "Crimson offers to resign.");
  await me.app.press("Accept");
  await me.sees(".banner", "You win!");
});

test("a fallen person takes over an AI's army", async () => {
  await me.begin({ board: "radial-4", levels: [null, null, 1, 1] });
  await me.fromMenu("Resign", "Resign as Gold");
  for (const name of ["Choose", "Take over Jade"]) await me.app.press(name);
  await me.seesListed("Gold takes over Jade’s army.");
  const { seats, unseated, rematch } = await me.view();
  expect([seats[3]?.level, unseated, rematch.seats[3]?.level]).toEqual([null, [], 1]);
});
