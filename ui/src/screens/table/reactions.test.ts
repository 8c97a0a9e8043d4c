import { expect, test, vi } from "vitest";
import type { Role, Scene, Told } from "../../bindings";
import { farewell, reactionTo } from "./reactions";

vi.mock("../../preferences", () => ({}));

const character = (id: string) => ({ name: "", level: 1, id });
const seats = [
  { name: "", level: null },
  character("snail"),
  character("moth"),
  { name: "", level: 1 },
];
const tableWith = (scene: Partial<Scene>) => ({
  seats,
  yours: [1],
  plies: 8,
  scene: { checks: [], ...scene } as Scene,
});

function afterCapture(mover: number, role: Role, army: number) {
  const taken = { role, army, points: 0 };
  const told: Told = { type: "move", army: mover, round: 2, san: "", fen: null, taken };
  return reactionTo(told, tableWith({}));
}

test("a character reacts to what passes between it and the player", () => {
  expect(afterCapture(1, "queen", 3)).toMatchObject({
    army: 3,
    mood: "startled",
    words: { english: "Oh no, my queen!" },
  });
  expect(afterCapture(2, "rook", 1)).toMatchObject({ army: 2, mood: "glad" });
});

test("nobody reacts to a pawn, to a fight between others, or for an AI without a face", () => {
  expect(afterCapture(1, "pawn", 2)).toBeUndefined();
  expect(afterCapture(2, "queen", 3)).toBeUndefined();
  expect(afterCapture(1, "queen", 4)).toBeUndefined();
});

test("the last word is the best opponent's, and an ally never says that it was beaten", () => {
  const ended = (winners: number[], places: number[]) =>
    farewell(tableWith({ result: { winners, reason: "points" }, places }));
  expect(ended([1], [1, 4, 2, 3])).toMatchObject({ army: 3, mood: "beaten" });
  expect(ended([1, 3], [1, 3, 1, 3])).toMatchObject({ army: 2, mood: "beaten" });
  expect(ended([3], [2, 3, 1, 4])).toMatchObject({ army: 3, mood: "glad" });
});
