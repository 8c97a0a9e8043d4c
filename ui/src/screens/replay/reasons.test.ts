import { expect, test } from "vitest";
import type { LineView } from "../../bindings";
import { flawWords, meritWords } from "./reasons";

function lineOf(moves: string): LineView {
  const step = (san: string, index: number) =>
    ({ army: (index % 2) + 1, round: 1, text: "", san, cells: null, route: null }) as const;
  return { steps: moves.split(" ").map(step), score: 0, mate: null };
}

test("a loss is told with all that is won back, and with the move that takes", () => {
  const loses = (step: number, moves: string) =>
    flawWords({
      flaw: {
        type: "loses",
        role: "rook",
        step,
        trade: { won: ["knight"], lost: ["rook", "pawn", "pawn"] },
      },
      line: lineOf(moves),
    });
  expect(loses(1, "Rxd5 exd5")).toBe(
    "It loses a rook and 2 pawns, and wins back only a knight. Crimson can take the rook with exd5.",
  );
  expect(loses(3, "Kf2 Nc3 Ke1 Nxd1")).toMatch(
    /A little later, Crimson takes the rook with Nxd1\.$/,
  );
});

test("a mate names its army and counts its moves", () => {
  const fall = { army: 2, reason: "checkmate", by: 3 } as const;
  const allows = (moves: number) =>
    flawWords({ flaw: { type: "allowsFall", fall, moves }, line: lineOf("d7") });
  expect([allows(1), allows(2), meritWords({ type: "fells", fall, moves: 3 })]).toEqual([
    "It lets Azure checkmate Crimson.",
    "After it, Crimson can be checkmated in 2 moves.",
    "It checkmates Crimson in 3 moves.",
  ]);
});
