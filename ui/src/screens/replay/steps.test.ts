import { expect, test } from "vitest";
import type { HistoryEntry } from "../../bindings";
import { bandsOf, entriesAt } from "./steps";

const stepsOf = (...all: number[][]) =>
  all.map((estimates, ply) => ({ ply, estimates, signs: "" }));

test("the bands are stacked from army 1 at the bottom", () => {
  expect(bandsOf(stepsOf([50, 50], [80, 20]), 2)).toEqual([
    "0,50 1,20 1,100 0,100",
    "0,0 1,0 1,20 0,50",
  ]);
});

test("a draw is shared by the armies that are left", () => {
  const [, fallen, third] = bandsOf(stepsOf([70, 0, 30], []), 3);
  expect([fallen, third]).toEqual(["0,30 1,50 1,50 0,30", "0,0 1,0 1,50 0,30"]);
});

test("a match without a move still fills the chart", () => {
  expect(bandsOf(stepsOf([60, 40]), 2)[0]).toBe("0,40 1,40 1,100 0,100");
});

test("a long match is thinned, and keeps its last step", () => {
  const even = Array.from({ length: 9000 }, () => [50, 50]);
  const corners = bandsOf(stepsOf(...even, [100, 0]), 2)[0]?.split(" ");
  expect(corners).toHaveLength(802);
  expect(corners).toContain("9000,0");
});

test("a step shows all of its own lines and no others", () => {
  const line = (text: string): HistoryEntry => ({ ply: 0, told: { type: "comment", text } });
  const view = { history: ["a", "b", "c", "d"].map(line), historySteps: [1, 2, 2, 4] };
  expect([0, 1, 2, 3, 4].map((step) => entriesAt(view, step))).toEqual([
    [],
    [line("a")],
    [line("b"), line("c")],
    [],
    [line("d")],
  ]);
});
