import { expect, test } from "vitest";
import { viewInProse } from "./prose";

const comments = (...texts: string[]) =>
  texts.map((text) => ({ ply: 0, told: { type: "comment", text } as const }));

test("commands are hidden, and the comments that are left keep their steps", () => {
  const history = comments("[%eval 0.2]", "[%csl Ga4][%cal Ga1a4] Best.", "See [1], 50% sure");
  expect(viewInProse({ history, historySteps: [1, 2, 3] })).toEqual({
    history: comments("Best.", "See [1], 50% sure"),
    historySteps: [2, 3],
  });
});
