// The names of openings, and when their list is fetched.

import { expect, onTestFinished, test } from "vitest";
import { TABLET, WebApp } from "./harness";
import { beginInWeb } from "./match";

test("a transposition is named at the table and in the library, from a list that Home does without", async () => {
  const web = await WebApp.open(TABLET);
  onTestFinished(() => web.close());
  const fetched = () =>
    web.run<boolean>("performance.getEntries().some(({ name }) => name.includes('openings'))");
  expect(await fetched()).toBe(false);

  await beginInWeb(web, { levels: [null, null] });
  const moves = ["g1 f3", "b8 c6", "e2 e4", "e7 e5", "f1 b5", "h7 h5"];
  for (const [ply, move] of moves.entries()) {
    const [from = "", to = ""] = move.split(" ");
    await web.tapMove(from, to);
    await web.showsPlies(ply + 1);
  }
  await web.sees("C60 Ruy Lopez");
  expect(await fetched()).toBe(true);

  await web.visit();
  await web.press("Saved matches");
  await web.sees("C60 Ruy Lopez");
  expect(web.faults).toEqual([]);
});
