import { expect, test } from "vitest";
import { bandsOf, judgedSteps } from "./chart";

const stepsOf = (...all: number[][]) => all.map((estimates, ply) => ({ ply, estimates }));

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

test("a review's verdicts replace the estimates as far as it goes, and a draw stays one", () => {
  const verdicts = [
    { step: 1, before: [52, 48], after: [55, 45] },
    { step: 2, before: [54, 46], after: [90, 10] },
    { step: 4, before: [80, 20], after: [50, 50] },
  ];
  const even = [50, 50];
  expect(judgedSteps(stepsOf(even, even, even, even, []), verdicts)).toEqual(
    stepsOf([52, 48], [54, 46], [90, 10], [80, 20], []),
  );
});
