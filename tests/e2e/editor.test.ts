// The position editor, by finger, mouse and keys, and the way to it and back through Setup.

import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import type { TableView } from "../../ui/src/bindings";
import { TABLET, WebApp } from "./harness";

let web: WebApp;
beforeAll(async () => {
  web = await WebApp.open(TABLET);
});
beforeEach(() => web.visit());
afterAll(async () => {
  await web.close();
  expect(web.faults).toEqual([]);
});

const cell = (name: string) => web.page.locator(`[data-cell="${name}"]`);
const button = (name: string) => web.page.getByRole("button", { name, exact: true });
const text = () => web.page.getByLabel("The position as text").inputValue();
const ringed = () => web.page.locator(".edited-board [data-shape]").count();

async function paste(position: string) {
  await web.introduce();
  await web.press("New match");
  await web.page.getByText("Start from a position").click();
  await web.page.getByLabel("A FEN or a position text").fill(position);
}

test("a pasted position is mended by finger, mouse and keys, and played", async () => {
  await paste("4k3/8/8/8/8/8/8/K3K2R w - - 0 1");
  await web.press("Open it in the editor");
  await web.sees("Gold has 2 kings");
  expect([await ringed(), await button("Play").isDisabled()]).toEqual([2, true]);

  await button("Remove").tap();
  await cell("a1").tap({ force: true });
  await button("Gold, short side").tap();
  await button("Place a queen").dragTo(cell("d4"), { force: true });
  await button("Move").click();
  await cell("d4").dragTo(cell("e4"), { force: true });
  await web.sees("Crimson is in check, so it must be Crimson’s turn");
  await button("Undo").click();
  await expect.poll(text).toBe("4k3/8/8/8/3Q4/8/8/4K2R w K - 0 1");

  await web.page.getByRole("application").focus();
  for (const key of ["ArrowUp", "2", "n", "Enter", "ArrowLeft", "Enter", "ArrowUp", "p"]) {
    await web.page.keyboard.press(key);
  }
  const edited = "4k3/8/8/8/3Q4/3p4/3n4/4K2R w K - 0 1";
  await expect.poll(text).toBe(edited);
  await button("Play").click();
  await web.press("Start match");
  await web.showsPlies(0);
  expect((await web.invoke<TableView>("view")).scene.fen).toBe(edited);
});

test("an army is frozen, and the position outlasts a reload and is analysed", async () => {
  await paste("radial-3 Ke11,Qd11/Ke21,Pe22/Ke31 - 2 - - 0");
  await web.press("Open it in the editor");
  await button("Crimson").click();
  const frozen = "radial-3 Qd11,Ke11/-/Ke31 Ke21,Pe22 3 - - 0";
  await expect.poll(text).toBe(frozen);
  await web.page.waitForURL((url) => url.hash.endsWith(encodeURIComponent(frozen)));
  await web.page.reload();
  await expect.poll(text).toBe(frozen);
  await button("Analyse").click();
  await web.page.waitForURL(/#\/replay/);
  await web.page.waitForSelector('[data-piece="e22 pawn frozen"]');

  await button("Back").click();
  await expect.poll(text).toBe(frozen);
  expect(await button("Crimson").getAttribute("aria-pressed")).toBe("true");
  await button("Undo").click();
  await expect.poll(text).toBe("radial-3 Qd11,Ke11/Ke21,Pe22/Ke31 - 2 - - 0");
});

test("a FEN keeps its move number through an edit, Analyse and Back", async () => {
  await paste("4k3/8/8/8/8/8/4P3/4K3 b - - 7 42");
  await web.press("Open it in the editor");
  await cell("e2").dragTo(cell("d3"), { force: true });
  const edited = "4k3/8/8/8/8/3P4/8/4K3 b - - 7 42";
  await expect.poll(text).toBe(edited);
  await button("Analyse").click();
  await web.page.waitForURL(/#\/replay/);
  await web.page.goBack();
  await expect.poll(text).toBe(edited);
});

test("Setup warns of a position that is already over", async () => {
  await paste("4k3/8/8/8/8/8/8/4KN2 w - - 0 1");
  await web.sees("This position is already over. No checkmate possible: Draw.");
});
