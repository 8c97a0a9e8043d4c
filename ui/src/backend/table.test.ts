import { expect, test } from "vitest";
import type { TableView } from "../bindings";
import { type TableState, withView } from "./table";

function view(table: number, revision: number, keep: number, ...texts: string[]) {
  const entries = texts.map((san) => ({ ply: 0, told: { type: "move", san } }));
  return { table, revision, turnId: revision, history: { keep, entries } } as TableView;
}

const story = (state?: TableState) =>
  state?.history.map(({ told }) => told.type === "move" && told.san);

const first = withView(undefined, view(1, 5, 0, "a", "b"));

test("a delta extends the history, or rewrites its end", () => {
  expect(story(withView(first, view(1, 6, 2, "c")))).toEqual(["a", "b", "c"]);
  expect(story(withView(first, view(1, 6, 1, "x")))).toEqual(["a", "x"]);
});

test("a late view changes nothing", () => {
  expect(withView(first, view(1, 4, 0, "a"))).toBe(first);
});

test("another table starts afresh", () => {
  expect(story(withView(first, view(2, 1, 0, "z")))).toEqual(["z"]);
});

test("a delta on history that never came is not guessed at", () => {
  expect(withView(first, view(1, 9, 3, "d"))).toBeUndefined();
  expect(withView(first, view(2, 9, 1, "d"))).toBeUndefined();
});
