// The web app's size, its search beside the native one, and how quickly it answers on Six-arm.
// SIXFOLD_CLI must name a release build.

import { loadavg } from "node:os";
import { TABLET, WEB, WebApp } from "../harness";
import { beginInWeb } from "../match";
import { type Search, thinkInBrowser, thinkNatively } from "../thinker";
import { gzippedKilobytes, type Hand, PROBE, playRounds, print } from "./measure";

const SLOWDOWN = 4;
const RUNS = 3;
const STOPS = 30;
const FULL_STRENGTH = { moves: [], level: 8, nodes: 1_000_000, seed: 1 };
const SEARCHES: Search[] = [
  { ...FULL_STRENGTH, board: "classic", armies: 2 },
  { ...FULL_STRENGTH, board: "donut", armies: 2 },
  { ...FULL_STRENGTH, board: "radial-4", armies: 4 },
  { ...FULL_STRENGTH, board: "arm-6", armies: 6 },
];

const web = await WebApp.open({ ...TABLET, reducedMotion: "no-preference" });

/** The best of a few runs each, taking turns. Both visit the same nodes. */
async function searchRates() {
  for (const search of SEARCHES) {
    let [native, browser] = [Infinity, Infinity];
    for (let run = 0; run < RUNS; run++) {
      const [theirs, ours] = [thinkNatively(search), await thinkInBrowser(web, search)];
      if (theirs.move !== ours.move) throw new Error(`The two differ on ${search.board}`);
      [native, browser] = [Math.min(native, theirs.ms), Math.min(browser, ours.ms)];
    }
    const share = ((100 * native) / browser).toFixed(0);
    console.log(
      `${search.board}: native ${native} ms, browser ${browser.toFixed(0)} ms, ${share}%`,
    );
  }
}

async function stops() {
  const endless = { ...FULL_STRENGTH, board: "arm-6", armies: 6, nodes: 1e11 };
  const times = [];
  for (let stop = 0; stop < STOPS; stop++) {
    times.push((await thinkInBrowser(web, endless, 7 * stop)).ms);
  }
  console.log(`stopping, worst of ${STOPS}: ${Math.max(...times).toFixed(0)} ms`);
}

async function inputToPaint() {
  await beginInWeb(web, { board: "arm-6", levels: Array(6).fill(null) });
  await web.invoke("set_pace", { pace: { delayMs: 250, hurry: false } });
  await web.run(`{${PROBE}}; 0`);
  const devtools = await web.context.newCDPSession(web.page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  const hand: Hand = {
    async click(cell) {
      const box = await web.page.locator(`[data-cell="${cell}"]`).boundingBox();
      if (box) await web.page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
    },
    letGo: () => web.page.keyboard.press("Escape"),
  };
  print(`slowed ${SLOWDOWN} times`, await playRounds(web, hand));
}

try {
  await web.isInstalled();
  console.log(`all files: ${gzippedKilobytes(WEB)} kB gzipped`);
  const chosen = process.argv.slice(2);
  for (const part of [searchRates, stops, inputToPaint]) {
    if (chosen.length === 0 || chosen.includes(part.name)) await part();
  }
  console.log(`load average: ${loadavg()[0]}`);
} finally {
  await web.close();
}
