import { expect, test } from "vitest";
import { draftOf, frozenOrThawed, moved, placed, type Sketch } from "./sketch";

const KINGS: Sketch = {
  board: "radial-3",
  pieces: [1, 2, 3].map((army) => ({ cell: `e${army}1`, role: "king", army, heading: null })),
  turn: 3,
  castling: [],
  marks: [],
  quiet: 0,
  round: 1,
  frozen: [],
};

const told = (sketch: Sketch) =>
  draftOf(sketch).pieces.map(({ cell, role, army }) => `${cell} ${role} ${army}`);

test("a piece replaces another, and takes its like away", () => {
  const queen = { role: "queen", army: 1 } as const;
  const once = placed(KINGS, "e21", queen);
  expect(told(once)).toEqual(["e11 king 1", "e31 king 3", "e21 queen 1"]);
  expect(told(placed(once, "e21", queen))).toEqual(["e11 king 1", "e31 king 3"]);
  expect(told(moved(once, "e21", "e31"))).toEqual(["e11 king 1", "e31 queen 1"]);
});

test("a frozen army hands on the turn, and can be thawed", () => {
  const frozen = frozenOrThawed(KINGS, 3);
  expect([frozen.turn, told(frozen)[2]]).toEqual([1, "e31 king null"]);
  expect(told(frozenOrThawed(frozen, 3))).toEqual(told(KINGS));
});
