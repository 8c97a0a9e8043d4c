import { afterEach, expect, test } from "vitest";
import type { Fall, Reason, Victory } from "../bindings";
import { USUAL_OPTIONS } from "../bindings/rules";
import { CHARACTERS } from "../characters";
import { keyOf, setLanguage } from "../language";
import { fallWords, playerName, resultTitle, resultWords, spokenMove } from ".";

const snail = { name: "Snail", level: 1, id: "snail" };
const seats = [{ name: "Ana", level: null }, { name: "", level: null }, snail];
const mated = (army: number, by = 1): Fall => ({ army, reason: "checkmate", by });

afterEach(() => setLanguage("en", {}));

test("an army that is out is told with its reason, and whose doing it was", () => {
  expect(fallWords(mated(2), seats)).toBe("Ana checkmated Crimson.");
  expect(fallWords({ army: 2, reason: "time", by: 1 }, seats)).toBe(
    "Crimson ran out of time. Ana was giving check, so it counts as their checkmate.",
  );
  expect(fallWords({ army: 3, reason: "resignation", by: null }, seats)).toBe("Snail resigned.");
});

test("someone who plays alone is spoken to", () => {
  expect(fallWords(mated(3), seats, 1)).toBe("You checkmated Snail.");
  expect(fallWords(mated(1, 3), seats, 1)).toBe("Snail checkmated you.");
  expect(resultTitle({ winners: [1], reason: "checkmate" }, seats, 1)).toBe("You win!");
  expect(resultTitle({ winners: [1, 3], reason: "checkmate" }, seats, 1)).toBe("Your team wins!");
  expect(resultTitle({ winners: [2, 3], reason: "checkmate" }, seats, 1)).toBe(
    "Crimson and Snail win",
  );
});

test("a character's name is translated, but not that of a person who is called the same", () => {
  setLanguage("es", { [keyOf(CHARACTERS.snail.name)]: "Caracol" });
  expect(playerName(seats, 3)).toBe("Caracol");
  expect(playerName([{ ...snail, level: null }], 1)).toBe("Snail");
});

test("an ending is told by the rule that won it", () => {
  const told = (wonBy: Victory, reason: Reason, teamPoints = 0) => {
    const scores = [{ points: 0, teamPoints, team: null, taken: [] }];
    const ending = { wonBy, falls: [mated(2)], scores, options: USUAL_OPTIONS };
    return resultWords({ winners: [1], reason }, ending, seats);
  };
  expect(told("first-mate", "checkmate")).toMatch(/The first checkmate wins.$/);
  expect(told("last-standing", "checkmate")).toMatch(/The last army left wins.$/);
  expect(told("points", "points", 32)).toBe("The race to 30 is won with 32 points.");
  expect(told("points", "points", 12)).toMatch(/no further, and is won with 12 points/);
  expect(told("points", "called", 1)).toMatch(/early, and won with 1 point\./);
});

test.each([
  ["Nxe24+", "Knight takes on e24, check"],
  ["Rae1", "Rook from a to e1"],
  ["bxa8=Q#", "Pawn from b takes on a8, becomes a queen, checkmate"],
  ["O-O-O", "Castles on the queen’s side"],
])("%s is read as %s", (san, spoken) => {
  expect(spokenMove(san)).toBe(spoken);
});
