import { expect, test } from "vitest";
import { lengthWords } from "./length";

test.each([
  [120, 0, "About 1 min"],
  [120, 0.25, "About 9 min"],
  [120, 1, "About 30 min"],
  [620, 1, "About 2.5 hours"],
])("%i plies with a share of %f people take %s", (plies, people, time) => {
  expect(lengthWords({ rounds: 32, plies }, people, 700)).toEqual({ time, rounds: "30 rounds" });
});
