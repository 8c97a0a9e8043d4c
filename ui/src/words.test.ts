import { expect, test } from "vitest";
import type { Fall } from "./bindings";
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

test("an ending tells first mate from last standing", () => {
  const result = { winners: [1], reason: "checkmate" as const };
  expect(resultWords(result, [mated(2)], seats)).toMatch(/The first mate wins.$/);
  expect(resultWords(result, [mated(2), mated(3)], seats)).toMatch(/The last army standing wins.$/);
});

test.each([
  ["Nxe24+", "knight takes e24, check"],
  ["bxa8=Q#", "b takes a8 promotes to queen, mate"],
  ["O-O-O", "castles long"],
])("%s is read as %s", (san, spoken) => {
  expect(spokenMove(san)).toBe(spoken);
});
