// The web app's size, its search beside the native one, and how quickly it answers on Six-arm.
// SIXFOLD_CLI must name a release build.

import { loadavg } from "node:os";
import { TABLET, WEB, WebApp } from "../harness";
import { beginInWeb } from "../match";
import { downloadedBytes } from "../sizes";
import { type Search, type Thought, thinking, thinkNatively } from "../thinker";
import { evaluateBare } from "./bare";
import { type Hand, PROBE, playRounds, print } from "./measure";

const SLOWDOWN = Number(process.env.SLOWDOWN ?? 4);
const RUNS = 4;
const STOPS = 30;
const FULL_STRENGTH = { moves: [], level: 8, nodes: 500_000, seed: 1 };
const SEARCHES: Search[] = [
  { ...FULL_STRENGTH, board: "classic", armies: 2 },
  { ...FULL_STRENGTH, board: "donut", armies: 2 },
  { ...FULL_STRENGTH, board: "radial-4", armies: 4 },
  { ...FULL_STRENGTH, board: "arm-6", armies: 6 },
];

/** The browser's own time from each press to the next frame on the screen, where that is 16 ms or more. */
const EVENT_TIMING = `
  window.presses = new Map();
  new PerformanceObserver((list) => {
    for (const { name, interactionId: id, duration } of list.getEntries())
      if (id && !name.startsWith("key")) presses.set(id, Math.max(duration, presses.get(id) ?? 0));
  }).observe({ type: "event", durationThreshold: 16 });`;

const fastest = (runs: { ms: number }[]) => Math.min(...runs.map(({ ms }) => ms));

/** The best of a few runs each. Both visit the same nodes. */
async function searchRates() {
  for (const search of SEARCHES) {
    const theirs = Array.from({ length: RUNS }, () => thinkNatively(search));
    const ours = await evaluateBare<Thought>(Array(RUNS).fill(thinking(search)));
    if (theirs[0]?.move !== ours[0]?.move) throw new Error(`The two differ on ${search.board}`);
    const [native, browser] = [fastest(theirs), fastest(ours)];
    const share = ((100 * native) / browser).toFixed(0);
    console.log(
      `${search.board}: native ${native} ms, browser ${browser.toFixed(0)} ms, ${share}%`,
    );
  }
}

async function stops() {
  const endless = { ...FULL_STRENGTH, board: "arm-6", armies: 6, nodes: 1e11 };
  const withdrawn = Array.from({ length: STOPS }, (_, stop) => thinking(endless, 7 * stop));
  const warmUp = thinking({ ...endless, nodes: 100_000 });
  const times = (await evaluateBare<Thought>([warmUp, ...withdrawn])).slice(1).map(({ ms }) => ms);
  console.log(`stopping, worst of ${STOPS}: ${Math.max(...times).toFixed(0)} ms`);
}

async function inputToPaint() {
  const web = await WebApp.open({ ...TABLET, reducedMotion: "no-preference" });
  await web.isInstalled();
  await beginInWeb(web, { board: "arm-6", levels: Array(6).fill(null) });
  await web.invoke("set_pace", { pace: { delayMs: 250, hurry: false } });
  await web.run(`{${PROBE}${EVENT_TIMING}}; 0`);
  const devtools = await web.context.newCDPSession(web.page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  const hand: Hand = {
    async click(cell) {
      const box = await web.page.locator(`[data-cell="${cell}"]`).boundingBox();
      if (box) await web.page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
    },
    letGo: () => web.page.keyboard.press("Escape"),
  };
  const times = await playRounds(web, hand);
  const presses = await web.run<number[]>("[...presses.values()]");
  print(`slowed ${SLOWDOWN} times`, { ...times, "every press, by Event Timing": presses });
  await web.close();
}

async function sizes() {
  for (const [when, bytes] of Object.entries(await downloadedBytes(WEB))) {
    console.log(`${when}: ${Math.round(bytes / 1000)} kB gzipped`);
  }
}

const chosen = process.argv.slice(2);
for (const part of [sizes, searchRates, stops, inputToPaint]) {
  if (chosen.length === 0 || chosen.includes(part.name)) await part();
}
console.log(`load average: ${loadavg()[0]}`);
