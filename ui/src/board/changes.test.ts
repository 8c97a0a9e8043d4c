import { expect, test } from "vitest";
import type { LastMove, PieceView, Role, Xy } from "../bindings";
import { changesBetween } from "./changes";

const at = (cell: string, role: Role, army: number | null): PieceView => ({
  cell,
  role,
  army,
  heading: null,
});
const WAY: Xy[] = [
  [0, 0],
  [1, 0],
  [1, 1],
];
const moved = (from: string, to: string): LastMove => ({
  army: 1,
  ply: 1,
  from,
  to,
  route: { strokes: [WAY], crosses: true },
  captured: null,
  rook: null,
});

test("a capture travels its route, and the victim goes", () => {
  const victim = at("h24", "rook", 2);
  const changes = changesBetween(
    [at("a13", "rook", 1), victim],
    [at("h24", "rook", 1)],
    [moved("a13", "h24")],
  );
  expect(changes).toEqual({
    journeys: [{ from: "a13", to: "h24", strokes: [WAY] }],
    turned: [],
    gone: [victim],
  });
});

test("an undone promotion walks its route backwards", () => {
  const { journeys } = changesBetween(
    [at("a8", "queen", 1)],
    [at("a7", "pawn", 1)],
    [moved("a7", "a8")],
  );
  expect(journeys).toEqual([{ from: "a8", to: "a7", strokes: [WAY.toReversed()] }]);
});

test("castling moves the rook too", () => {
  const before = [at("e1", "king", 1), at("h1", "rook", 1)];
  const { journeys } = changesBetween(
    before,
    [at("g1", "king", 1), at("f1", "rook", 1)],
    [moved("e1", "g1")],
  );
  expect(journeys.map(({ from, to }) => from + to)).toEqual(["e1g1", "h1f1"]);
});

test("conquered pieces turn where they stand, and their king goes", () => {
  const king = at("e21", "king", 2);
  const changes = changesBetween([king, at("a22", "pawn", 2)], [at("a22", "pawn", 1)], []);
  expect(changes).toEqual({ journeys: [], turned: ["a22"], gone: [king] });
});
