import { expect, test } from "vitest";
import type { Fall, Reason, Victory } from "./bindings";
import { USUAL_OPTIONS } from "./bindings/rules";
import { fallWords, resultWords, spokenMove } from "./words";

const seats = ["Ana", "", ""].map((name) => ({ name, level: null }));
const mated = (army: number): Fall => ({ army, reason: "checkmate", by: 1 });

test("a fall names its rule and who is credited", () => {
  expect(fallWords(mated(2), seats)).toBe("Crimson was checkmated by Ana.");
  expect(fallWords({ army: 3, reason: "time", by: 1 }, seats)).toBe(
    "Azure ran out of time while in check, so Ana is credited.",
  );
  expect(fallWords({ army: 3, reason: "resignation", by: null }, seats)).toBe(
    "Azure resigned. Nobody is credited.",
  );
});

test("an ending is told by the rule that won it", () => {
  const told = (wonBy: Victory, reason: Reason, teamPoints = 0) => {
    const scores = [{ points: 0, teamPoints, team: null, taken: [] }];
    const ending = { wonBy, falls: [mated(2)], scores, options: USUAL_OPTIONS };
    return resultWords({ winners: [1], reason }, ending, seats);
  };
  expect(told("first-mate", "checkmate")).toMatch(/The first mate wins.$/);
  expect(told("last-standing", "checkmate")).toMatch(/The last army standing wins.$/);
  expect(told("points", "points", 32)).toBe("The race to 30 is won with 32 points.");
  expect(told("points", "points", 12)).toMatch(/no further, so the lead of 12 points/);
  expect(told("points", "called", 1)).toMatch(/called, and the lead of 1 point wins/);
});

test.each([
  ["Nxe24+", "knight takes e24, check"],
  ["bxa8=Q#", "b takes a8 promotes to queen, mate"],
  ["O-O-O", "castles long"],
])("%s is read as %s", (san, spoken) => {
  expect(spokenMove(san)).toBe(spoken);
});
