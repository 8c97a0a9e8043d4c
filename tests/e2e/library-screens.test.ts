import type { Page } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import type { WebApp } from "./harness";
import { inspectScreen, openWithAxe } from "./inspect";
import { CLUB, game, HOSTILE, played, playOn, stock } from "./shelf";

let web: WebApp;
let page: Page;

beforeAll(async () => {
  web = await openWithAxe(true);
  page = web.page;
});
afterAll(() => web.close());

const press = (name: string) => page.getByRole("button", { name, exact: true }).last().click();
const inspect = (name: string, landmark: string) => inspectScreen(page, name, landmark);

test("the empty library", async () => {
  await press("Saved matches");
  await inspect("library-empty", ".empty .board");
});

test("an import's report, the list and the players", async () => {
  await played(web, "arm-6", 60, ["Ana", "Ben", "", "Maximiliana Wolfeschlegel", "Cy"]);
  await web.invoke("act", { command: { type: "resign", army: 3 } });
  await playOn(web, 30);
  await played(web, "radial-3", 20);
  await stock(web, game(HOSTILE, "Ben", "????.??.??", "1. e4 1-0"));
  await press("Paste games");
  await page.fill("textarea", CLUB + game("Ana", "Cy", "2020.01.01", "1. e4 e5 2. Ke3 1-0"));
  await press("Import");
  await inspect("library-import", ".remarks");
  await press("Done");
  await press("Delete Cy vs Ben");
  await inspect("library", ".match.deleted");
  await page.getByRole("radio", { name: "Players" }).click();
  await inspect("library-players", ".records");
  await page.getByRole("radio", { name: "Matches" }).click();
});

test("a replay of six armies", async () => {
  await page.getByRole("button", { name: /^Replay Ana, Ben/ }).click();
  await page.getByRole("slider").fill("70");
  await inspect("replay-six", '[data-plies="69"]');
  await press("Back");
});

test("a review, and its findings", async () => {
  await press("Replay Zoë vs Ben");
  await press("Review");
  await page.waitForSelector(".key-moments", { timeout: 150_000 });
  await page.getByText("All players and marked moves").click();
  await inspect("replay-summary", ".marked");
  await press("Close");
  await page.getByRole("slider").fill("6");
  await inspect("replay-review", ".verdict.blunder");
});

test("Share and Details", async () => {
  await press("Share");
  await inspect("replay-share", ".copyable");
  await press("Close");
  await press("Details");
  await inspect("replay-details", ".facts");
  await press("Close");
});

test("a finger swipes through the moves and taps the chart", async () => {
  await page.setViewportSize({ width: 390, height: 844 });
  const touch = await page.context().newCDPSession(page);
  const swipe = async (from: number, to: number) => {
    const at = (x: number) => ({ touchPoints: [{ x, y: 240 }] });
    await touch.send("Input.dispatchTouchEvent", { type: "touchStart", ...at(from) });
    await touch.send("Input.dispatchTouchEvent", { type: "touchMove", ...at(to) });
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  };
  const ply = () => page.getAttribute("[data-plies]", "data-plies");
  await page.tap(".chart", { position: { x: 2, y: 20 } });
  await expect.poll(ply).toBe("0");
  for (const _ of [1, 2, 3]) await swipe(300, 100);
  await expect.poll(ply).toBe("3");
  expect(await page.isVisible(".comment >> text=An early queen.")).toBe(true);
  await swipe(100, 300);
  await expect.poll(ply).toBe("2");
  expect(await page.locator(".inspected").count()).toBe(0);
});
