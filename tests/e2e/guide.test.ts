import type { Page } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { tableOf, type WebApp } from "./harness";
import { tapCell } from "./harness/touch";
import { inspectScreen, openWithAxe } from "./inspect";
import { beginInWeb } from "./match";

let web: WebApp;
let page: Page;

/** Stands in for the device's voices, and notes what each is asked to say. */
const VOICES = `{
  const voices = [{ lang: "en-GB", localService: false, default: true, voiceURI: "server" }];
  window.said = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  speechSynthesis.getVoices = () => [...voices];
  speechSynthesis.speak = ({ text, voice }) => text && said.push(voice.voiceURI + ": " + text);
  window.installVoice = () => {
    voices.push({ lang: "en-US", localService: true, voiceURI: "device" });
    speechSynthesis.dispatchEvent(new Event("voiceschanged"));
  };
}`;

beforeAll(async () => {
  web = await openWithAxe(true);
  await web.context.addInitScript(VOICES);
  await web.visit();
  page = web.page;
});
afterAll(async () => {
  await web.close();
  expect(web.faults).toEqual([]);
});

const count = (css: string) => page.locator(css).count();
const title = () => page.innerText("h1");

async function open(lesson: string, exercise: number) {
  await page.evaluate(`location.hash = "#/guide/${lesson}"`);
  await page.waitForSelector(`[data-exercise^="${lesson}-"]`);
  await web.press(`Exercise ${exercise}:`);
  await page.waitForSelector(".cell.ready", { state: "attached" });
}

/** Taps cells for a piece that is picked already. */
async function hop(...cells: string[]) {
  for (const cell of cells) {
    await page.waitForSelector(`[data-target="${cell}"]`, { state: "attached" });
    await tapCell(page, cell);
  }
}

async function earns(stars: number) {
  const shown = await page.getAttribute(".coach.solved .stars", "aria-label");
  expect(shown).toBe(`${stars} of 3 stars`);
}

test("the first lesson takes only taps on the board and on the first button, and its stars last", async () => {
  await web.press("Learn");
  await web.press("Start here");
  const ways = ["c6", "b6 g6", "a5 e5 e2 h2", "c6 f6", "f2 f6 b6", "d4 b4 g4 g7 d7"];
  for (const [index, way] of ways.entries()) {
    await page.waitForSelector(`[data-exercise="rook-${index + 1}"] [data-token]`);
    expect(await count(".arrow")).toBe(0);
    await hop(...way.split(" "));
    await earns(3);
    await page.click(".choices > :first-child:focus");
  }
  await expect.poll(title).toBe("The bishop");
  await web.visit();
  await web.press("Learn");
  await page.getByRole("button", { name: "The rook 18 of 18 stars Finished" }).waitFor();
  await page.getByRole("button", { name: "Keep going The bishop" }).waitFor();
  await inspectScreen(page, "learn", ".lesson-tile .thumbnail svg");
  await page.setViewportSize({ width: 1180, height: 820 });
});

test("a mistake is played out, and costs a star", async () => {
  await open("capture", 4);
  await web.tapMove("d1", "d5");
  await web.sees("Oh no, your piece was taken!");
  expect(await count('[data-piece="d5 bishop 2"]')).toBe(1);
  await web.press("Try again");
  await hop("b3", "d5");
  await earns(2);
});

test("Show me starts again from a detour, and earns one star", async () => {
  await open("bishop", 2);
  await hop("e2");
  await page.waitForSelector('[data-piece="e2 bishop 1"]');
  await web.press("Show me");
  await page.waitForSelector(".arrow");
  await hop("b5", "e8");
  await earns(1);
  await web.press("Start again");
  await hop("b5", "e8");
  await earns(3);
});

test("the opponent defends, and the third chapter leads to a match", async () => {
  await open("queen-mate", 1);
  await web.tapMove("f5", "f6");
  await page.waitForSelector('[data-piece="g8 king 2"]');
  await web.tapMove("a7", "g7");
  await earns(3);

  await open("stalemate", 3);
  await web.tapMove("f7", "f8");
  await page.click('[data-promote="q"]');
  await inspectScreen(page, "lesson", ".coach.solved");
  await page.setViewportSize({ width: 1180, height: 820 });
  await web.press("Play a match");
  await page.waitForURL(/#\/setup$/);
});

test("only a voice on the device reads aloud, and without one there is no button", async () => {
  await open("knight", 1);
  expect(await page.getByRole("button", { name: "Read aloud" }).count()).toBe(0);
  await web.run("installVoice()");
  await web.press("Read aloud");
  await expect.poll(() => web.run("said.at(-1)")).toBe("device: Jump to the star.");
  await hop("f5");
  await expect.poll(() => web.run("said.at(-1)")).toBe("device: Perfect!");
});

test("a table offers its own board's lesson, waits for it, and is returned to", async () => {
  await beginInWeb(web, { board: "radial-4", levels: [null, 1, 1, 1] });
  await web.sees("New to Radial 4?");
  await web.press(/^Learn$/);
  await page.getByRole("application", { name: "Radial 4 practice board" }).waitFor();
  await expect.poll(async () => (await tableOf(web)).pauses.suspended).toBe(true);
  await web.press("Exercise 6:");
  await web.tapMove("a12", "h21");
  await web.press("Back to the match");
  await page.waitForSelector("main.table");
  await expect.poll(async () => (await tableOf(web)).pauses.suspended).toBe(false);
});
