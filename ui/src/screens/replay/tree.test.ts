import { expect, test } from "vitest";
import type { NodeView } from "../../bindings";
import { moveName, scoreWords } from "./moments";
import { rowsOf } from "./rows";
import { alternative, nodeAt, type Path, walk } from "./tree";

function node(name: string, ...branches: NodeView[][]): NodeView {
  const [, round, dots, san] = /(\d+)(\.|…)(.*)/.exec(name) ?? [];
  const move = { round: Number(round), army: dots === "." ? 1 : 2, san };
  return { played: san ? move : null, told: [], comment: "", branches } as unknown as NodeView;
}

// 1. e4 e5 (1… c5 2. Nf3 (2. c3) 2… d6) (1… e6) 2. Nf3, and on from there 2… Nc6.
const sicilian = [node("1…c5", [node("2.c3")]), node("2.Nf3"), node("2…d6")];
const main = [
  node("start"),
  node("1.e4", sicilian, [node("1…e6")]),
  node("1…e5"),
  node("2.Nf3", [node("2…Nc6")]),
];
const nameAt = (path: Path) => moveName(nodeAt(main, path)?.played);

test("steps keep to their line, leave it backwards, and go on where the match ends", () => {
  expect(nameAt(walk(main, [1, 0, 0], 9))).toBe("2… d6");
  expect([1, 2, 9].map((back) => walk(main, [1, 0, 0, 0, 0], -back))).toEqual([
    [1, 0, 0],
    [1],
    [0],
  ]);
  expect(nameAt(walk(main, [2], 2))).toBe("2… Nc6");
});

test("up and down go round a move's alternatives", () => {
  const down = (path: Path) => alternative(main, path, 1);
  expect([down([2]), down([1, 0, 0]), down([1, 1, 0])].map(nameAt)).toEqual([
    "1… c5",
    "1… e6",
    "1… e5",
  ]);
  expect(nameAt(alternative(main, [2], -1))).toBe("1… e6");
  expect([down([1]), down([0])]).toEqual([[1, 0, 0], [0]]);
});

test("variations are listed after the move that they replace", () => {
  expect(rowsOf(main)).toEqual([
    { kind: "round", step: 1, length: 2 },
    { kind: "variation", step: 2, fork: 1, branch: 0 },
    { kind: "variation", step: 2, fork: 1, branch: 1 },
    { kind: "round", step: 3, length: 1 },
    { kind: "variation", step: 3, fork: 3, branch: 0 },
  ]);
});

test("a score is Gold's between two armies, and the mover's among more", () => {
  expect(scoreWords({ score: 640, mate: null }, 2, 2)).toBe("−6.4");
  expect(scoreWords({ score: 640, mate: null }, 2, 3)).toBe("+6.4");
  expect(scoreWords({ score: -31_000, mate: -2 }, 2, 2)).toBe("+M2");
  expect(scoreWords({ score: -4, mate: null }, 1, 2)).toBe("0.0");
});
