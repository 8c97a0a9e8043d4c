import type { Page } from "playwright-core";

/** Taps a piece and then its target, and confirms the move where the cells are too small. */
export async function tapMove(page: Page, from: string, to: string) {
  const tap = (cell: string) => page.locator(`[data-cell="${cell}"]`).tap({ force: true });
  await tap(from);
  await page.waitForSelector(`[data-target="${to}"]`, { state: "attached" });
  await tap(to);
  const confirm = page.locator(".confirm-move .primary");
  if ((await confirm.count()) > 0) await confirm.tap();
}
