import { expect, test } from "vitest";
import { shareOf, summaryOf } from "./shares";

const trials = (...counts: number[]) =>
  counts.flatMap((count, army) =>
    Array(count).fill({ winners: army ? [army] : [], rounds: 10 + army }),
  );

test("a share has Wilson's interval", () => {
  const { least, most } = shareOf(50, 100);
  expect([least, most].map((it) => it.toFixed(3))).toEqual(["0.404", "0.596"]);
  expect(shareOf(0, 10).most).toBeCloseTo(0.278, 3);
});

test("a seat is called favoured only when the matches prove it", () => {
  expect(summaryOf(trials(0, 3, 0), 2)).toMatchObject({ favoured: undefined, looksFair: false });
  expect(summaryOf(trials(10, 20, 70), 2)).toMatchObject({ favoured: 2, rounds: 12 });
  expect(summaryOf(trials(4, 34, 30, 32), 3)).toMatchObject({
    favoured: undefined,
    looksFair: true,
  });
});

test("a design that is nearly always drawn is not called fair", () => {
  expect(summaryOf(trials(98, 1, 1), 2).looksFair).toBe(false);
});
