import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import type { GeometryView, TableView } from "../../ui/src/bindings";
import { App, clickMove, goHome, shownPieces, shownPlies, startMatch, tableOf } from "./harness";

const BOARDS = [
  "classic",
  "donut",
  "mobius",
  "radial-3",
  "radial-4",
  "radial-5",
  "radial-6",
  "arm-3",
  "arm-5",
  "arm-6",
  "cross",
];

let app: App;
beforeAll(async () => {
  app = await App.launch();
});
afterAll(() => app.close());
beforeEach(() => goHome(app));

const againstAis = (army: number) => (army === 1 ? "person" : "dewdrop");

const piecesOf = ({ scene }: TableView) =>
  scene.pieces.map(({ cell, role, army }) => `${cell} ${role} ${army ?? "frozen"}`).sort();

/** Plays one of army 1's moves, and waits until every AI has answered. */
async function playRound(): Promise<TableView> {
  const before = await tableOf(app);
  const move = before.scene.legal.at(-1);
  if (!move) throw new Error("Army 1 has no move");
  await clickMove(app, move.from, move.to);
  await expect.poll(() => shownPlies(app)).toBe(before.plies + before.seats.length);
  const after = await tableOf(app);
  expect(after.scene.lastMoves[0]).toMatchObject({ army: 1, from: move.from, to: move.to });
  expect(after.canMove).toBe(true);
  await expect.poll(() => shownPieces(app)).toEqual(piecesOf(after));
  return after;
}

test("two people play a classic game to mate by clicking", async () => {
  await startMatch(app, "classic", () => "person");
  for (const move of ["e2e4", "e7e5", "f1c4", "b8c6", "d1h5", "g8f6", "h5f7"]) {
    await clickMove(app, move.slice(0, 2), move.slice(2));
  }
  expect((await tableOf(app)).scene.result).toEqual({ winners: [1], reason: "checkmate" });
  await expect.poll(() => app.text(".banner")).toMatch(/wins/);
  await app.press("Show the moves");
  await expect.poll(() => app.text(".history")).toContain("Qxf7#");
  await app.screenshot("mate.png");
});

test.each(BOARDS)("a person plays a move against AIs on %s", async (board) => {
  await startMatch(app, board, againstAis);
  const { scene, seats } = await playRound();
  expect(scene.board).toBe(board);
  expect(seats.map(({ level, id }) => (level ? id : "person"))).toEqual(
    seats.map((_, i) => againstAis(i + 1)),
  );
  const { tiles } = await app.invoke<GeometryView>("geometry", { board });
  expect(await app.count("[data-cell]")).toBe(tiles.length);
  await app.screenshot(`${board}.png`);
});

test("a match killed in the middle is whole after a restart, and goes on", async () => {
  await startMatch(app, "radial-3", againstAis);
  await playRound();
  const before = await playRound();

  await app.killAndRestart();
  await app.press("Continue");
  await expect.poll(() => shownPieces(app)).toEqual(piecesOf(before));
  const after = await tableOf(app);
  expect(after.scene).toEqual(before.scene);
  expect(after.history).toEqual(before.history);
  expect(after.seats).toEqual(before.seats);

  await app.press("Resume");
  expect((await playRound()).plies).toBe(9);
});
