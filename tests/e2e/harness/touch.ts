import type { Page } from "playwright-core";

/** Sooner and nearer than this, the game takes a tap for the second half of a double tap. */
const DOUBLE_TAP = { ms: 500, px: 30 };

/** For `addInitScript`. It lets `tapCell` know where a button was last pressed. */
export const NOTE_PRESSES = `addEventListener("pointerdown", (press) => {
  window.pressOffBoard = press.target.closest?.("[role=application]") ? undefined : press;
}, true)`;

/** Like a person, it does not at once tap a cell that has come under the finger. */
export async function tapCell(page: Page, name: string) {
  const cell = page.locator(`[data-cell="${name}"]`);
  const wait = await cell.evaluate((it, { ms, px }) => {
    const press = (window as { pressOffBoard?: PointerEvent }).pressOffBoard;
    const { left, right, top, bottom } = it.getBoundingClientRect();
    if (!press) return 0;
    const { clientX: x, clientY: y, timeStamp } = press;
    const isNear = x > left - px && x < right + px && y > top - px && y < bottom + px;
    return isNear ? timeStamp + ms - performance.now() : 0;
  }, DOUBLE_TAP);
  if (wait > 0) await page.waitForTimeout(wait);
  await cell.tap({ force: true });
}

/** Taps a piece and then its target, and confirms the move where the cells are too small. */
export async function tapMove(page: Page, from: string, to: string) {
  await tapCell(page, from);
  await page.waitForSelector(`[data-target="${to}"]`, { state: "attached" });
  await tapCell(page, to);
  const confirm = page.locator(".confirm-move .primary");
  if ((await confirm.count()) > 0) await confirm.tap();
}
