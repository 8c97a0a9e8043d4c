import { Key } from "selenium-webdriver";
import { expect, test } from "vitest";
import type { BoardInfo, GeometryView } from "../../ui/src/bindings";
import { stepCursor } from "../../ui/src/board/cursor";
import { layoutOf } from "../../ui/src/board/layout";
import { bearing, shortest } from "../../ui/src/board/plane";
import { sitDown } from "./sitter";

const me = sitDown();
const { ARROW_UP: UP, ARROW_DOWN: DOWN, ARROW_LEFT: LEFT, ARROW_RIGHT: RIGHT, ENTER } = Key;

const type = (...keys: string[]) =>
  me.app.driver
    .actions()
    .sendKeys(...keys)
    .perform();

async function tabTo(name: string) {
  const focused = `const it = document.activeElement;
    return it.getAttribute("aria-label") ?? (it.labels?.[0] ?? it).innerText`;
  for (let presses = 0; presses < 60; presses++) {
    if ((await me.app.driver.executeScript<string>(focused)).trim().startsWith(name)) return;
    await type(Key.TAB);
  }
  throw new Error(`Tab never reached "${name}"`);
}

const cursorLabel = () =>
  me.app.driver.executeScript(`const id = document.activeElement.getAttribute("aria-activedescendant");
    return document.getElementById(id).getAttribute("aria-label")`);

test("a match is set up and played to mate by keyboard alone", async () => {
  await tabTo("New match");
  await type(ENTER);
  await me.app.find(".first-question");
  await tabTo("I play often");
  await type(ENTER);
  await me.app.find("[data-board]");
  await tabTo("4");
  await type(LEFT, LEFT);
  await me.app.find('.chosen[data-board="classic"]');
  await tabTo("Who plays Crimson");
  await type(Key.HOME);
  await tabTo("Start match");
  await type(ENTER);
  await me.app.find("[data-cell]");
  await tabTo("Classic board");

  await type(UP, ENTER);
  await expect.poll(cursorLabel).toBe("e2, Gold pawn, selected");
  await type(Key.ESCAPE);
  await me.counts("[data-target]", 0);
  await type(RIGHT, ENTER, UP);
  await expect.poll(cursorLabel).toBe("f3, empty, move here");
  await type(ENTER);
  await me.reaches(1);
  await type(LEFT, UP, UP, UP, UP, ENTER, DOWN, DOWN, ENTER);
  await me.reaches(2);

  await type("g5", ENTER);
  await me.sees(".move-entry .fault", "g5");
  await type(Key.BACK_SPACE, "4", ENTER);
  await me.reaches(3);
  await type("Qh4", ENTER);
  await me.sees(".banner", "Crimson wins");
  const told = await me.app.driver.executeScript(
    'return document.querySelector("[role=log]").textContent',
  );
  expect(told).toMatch(
    /Gold: Pawn to f3.*Gold: Pawn to g4.*Crimson: Queen to h4, checkmate.*checkmated/,
  );
});

test("the example of a typed move can be played, and none is given in check", async () => {
  const prompt = async () => (await me.app.find(".move-entry input")).getAttribute("placeholder");
  await me.begin({ levels: [null, null] });
  await me.play("e2-e4", "f7-f6");
  const example = (await prompt())?.split(" ").at(-1);
  expect((await me.view()).scene.legal.map(({ from, to }) => from + to)).toContain(example);
  await me.play("d1-h5");
  expect(await prompt()).toBe("Type a move");
});

test("the arrows reach every cell of every board from every seat, in the way that they point", async () => {
  const arrows = Object.entries({ ArrowUp: 0, ArrowRight: 90, ArrowDown: 180, ArrowLeft: 270 });
  for (const { id } of await me.app.invoke<BoardInfo[]>("boards")) {
    const geometry = await me.app.invoke<GeometryView>("geometry", { board: id });
    const layout = layoutOf(geometry);
    for (const seat of geometry.seatAngles) {
      const reached = new Set([geometry.tiles[0]?.cell ?? ""]);
      for (const cell of reached) {
        for (const [key, points] of arrows) {
          const next = stepCursor(layout, cell, key, -seat);
          reached.add(next);
          const overTwist = geometry.echoes.some((echo) => echo.cell === next);
          if (next === cell || overTwist) continue;
          const seen = bearing(layout.centre(cell), layout.centre(next)) - seat;
          expect(Math.abs(shortest(seen - points)), `${id} ${cell} ${key}`).toBeLessThanOrEqual(90);
        }
      }
      expect(reached.size, `${id} from ${seat}°`).toBe(geometry.tiles.length);
    }
  }
});
