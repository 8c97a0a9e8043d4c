import { expect, test } from "vitest";
import { clockText, isLow, untilNextDigit } from "./time";

test.each([
  [3_600_000, "60:00"],
  [61_999, "1:01"],
  [20_000, "0:20"],
  [19_999, "0:19.9"],
  [99, "0:00.0"],
])("%i ms reads %s, and changes when it says it will", (ms, text) => {
  expect(clockText(ms)).toBe(text);
  expect(clockText(ms - untilNextDigit(ms) + 1)).toBe(text);
  expect(clockText(ms - untilNextDigit(ms))).not.toBe(text);
});

test("low time depends on the control", () => {
  expect(isLow(30_000, { minutes: 1, increment: 0 })).toBe(false);
  expect(isLow(9_000, { minutes: 1, increment: 0 })).toBe(true);
  expect(isLow(30_000, { minutes: 10, increment: 0 })).toBe(true);
  expect(isLow(61_000, { minutes: 60, increment: 0 })).toBe(false);
});
