import { expect, test } from "vitest";
import { fetchOpenings, openingOf } from "./names";

const KINGS_PAWN = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1";
const SICILIAN = "rnbqkbnr/pp1ppppp/8/2p5/4P3/8/PPPP1PPP/RNBQKBNR w KQkq -";
const ENDING = "8/8/4k3/8/8/4K3/4P3/8 w - - 0 60";

test("a path has the name of its latest named position, however late that was reached", async () => {
  await fetchOpenings();
  const sicilian = { eco: "B20", name: "Sicilian Defense" };
  expect(openingOf([KINGS_PAWN, `${SICILIAN} 0 2`, ENDING, null])).toEqual(sicilian);
  expect(openingOf([`${SICILIAN} 4 4`])).toEqual(sicilian);
  expect(openingOf([ENDING])).toBeUndefined();
});
