import { expect, test } from "vitest";
import { emblemPath } from "./armies";

test("no two armies share an emblem", () => {
  expect(new Set([1, 2, 3, 4, 5, 6].map(emblemPath)).size).toBe(6);
});
