import axe from "axe-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import type { SandboxView } from "../../ui/src/bindings";
import { type Exercise, LESSONS } from "../../ui/src/screens/guide/lessons";
import { cellsOf } from "../../ui/src/screens/guide/line";
import { App, clickCell, goHome, shownPieces, startMatch, tableOf } from "./harness";

let app: App;
beforeAll(async () => {
  app = await App.launch();
});
afterAll(() => app.close());

async function open(id: string) {
  await app.driver.executeScript("location.hash = arguments[0]", `#/guide/${id}`);
  const title = LESSONS.find((lesson) => lesson.id === id)?.title;
  await expect.poll(() => app.text(".lesson h2")).toBe(title);
}

const status = () => app.text(".guide-status");

/** Waits until the guide points out a move, which it does only for the reader's own. */
const awaitCue = (from = "", to = "") => expect.poll(status).toContain(`From ${from} to ${to}.`);

/** Gold's moves in a line. The guide plays the others. */
async function readersMoves({ board, position, line }: Exercise): Promise<string[]> {
  const options = { draws: "casual", conquest: true, fallen: "freeze", victory: "last-standing" };
  const turnAt = async (ply: number) => {
    const request = {
      board,
      position,
      options: { ...options, teams: 0 },
      moves: line.slice(0, ply),
    };
    return (await app.invoke<SandboxView>("sandbox", { request })).scene.turn;
  };
  const turns = await Promise.all(line.map((_, ply) => turnAt(ply)));
  return line.filter((_, ply) => turns[ply] === 1);
}

test("every lesson can be finished by tapping a piece and then its target", async () => {
  await app.press("Guide");
  for (const { title, diagram } of LESSONS) {
    await expect.poll(() => app.text(".lesson h2")).toBe(title);
    for (const move of diagram ? await readersMoves(diagram) : []) {
      const [from = "", to = ""] = cellsOf(move);
      await awaitCue(from, to);
      await clickCell(app, from);
      await app.find(`[data-target="${to}"]`);
      await clickCell(app, to);
      if (move.endsWith("q")) await app.click(".promotions button");
    }
    if (diagram?.done) await expect.poll(status).toContain(diagram.done);
    await app.click(".guide-paging .primary");
  }
  await app.find(".home-screen");
}, 240_000);

test("a rook is dragged across a seam, and the diagram starts again", async () => {
  await open("radial");
  await awaitCue("b12", "g23");
  const start = await shownPieces(app);
  const [from, to] = [await app.find('[data-cell="b12"]'), await app.find('[data-cell="g24"]')];
  await app.driver
    .actions()
    .move({ origin: from })
    .press()
    .move({ origin: to })
    .release()
    .perform();
  await expect.poll(() => shownPieces(app)).toContain("g24 rook 1");
  expect(await status()).toMatch(/Explore.*Crimson to move/s);
  await app.press("Start again");
  await expect.poll(() => shownPieces(app)).toEqual(start);
  await app.press("Show me");
  await expect.poll(() => shownPieces(app)).toContain("g23 rook 1");
});

test.each(["centre", "estimates", "saving"])("axe finds no fault in the lesson %s", async (id) => {
  await open(id);
  if (id !== "saving") await app.find("[data-target]");
  await app.driver.executeScript(axe.source);
  const run = "axe.run().then(({ violations }) => arguments[0](violations.map(({ id }) => id)))";
  expect(await app.driver.executeAsyncScript(run)).toEqual([]);
});

test("the guide holds a match, and Back from any lesson lets it go on", async () => {
  await goHome(app);
  await startMatch(app, "radial-4", () => "dewdrop");
  await app.press("More");
  await app.press("Guide");
  await expect.poll(() => app.text(".lesson h2")).toBe("Radial: the seams");
  await expect.poll(async () => (await tableOf(app)).pauses.suspended).toBe(true);
  const held = (await tableOf(app)).plies;
  await app.press("Next");
  await app.press("Next");
  await app.press("Show me");
  await awaitCue("g24", "g23");
  expect((await tableOf(app)).plies).toBe(held);
  await app.press("Back");
  await app.find("main.table");
  await expect.poll(async () => (await tableOf(app)).plies).toBeGreaterThan(held);
});
