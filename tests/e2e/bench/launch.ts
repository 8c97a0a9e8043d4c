// Measures launch time and memory beside an empty Tauri app, in one run.
// Usage: npx tsx bench/launch.ts SIXFOLD_APP EMPTY_APP [ROUNDS]

import { readFileSync } from "node:fs";
import { loadavg } from "node:os";
import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { App, startMatch, tableOf } from "../harness";
import { childrenOf } from "../harness/process";

const MATCH_SECONDS = 30;
/** Home has its buttons, and the pieces of its picture have come from Rust. */
const HOME = ".home-screen:has(.doors) .hero [data-piece]";

const [sixfold, empty] = process.argv.slice(2, 4).map((path) => resolve(path));
if (!sixfold || !empty) throw new Error("Name the app's binary and the empty app's");
const rounds = Number(process.argv[4] ?? 31);

const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;

/** The proportional set size of a process and all below it. */
function megabytes(pid: number): number {
  const own = /^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, "utf8"))?.[1];
  return childrenOf(pid).reduce((sum, child) => sum + megabytes(child), (Number(own) * 1024) / 1e6);
}

/** Milliseconds from asking for the launch to the first frame that holds `ready`. */
async function launchTime(binary: string, ready: string): Promise<number> {
  const app = await App.launch({ binary });
  const paintedAt = await app.driver.executeAsyncScript<number>(
    `const [ready, done] = arguments;
     const look = () => requestAnimationFrame(
       document.querySelector(ready) ? () => setTimeout(() => done(Date.now())) : look);
     look();`,
    ready,
  );
  app.close();
  return paintedAt - app.launchedAt;
}

async function peakMemory(app: App, seconds: number): Promise<number> {
  let peak = 0;
  for (let second = 0; second < seconds; second++) {
    await sleep(1000);
    peak = Math.max(peak, megabytes(app.pid));
  }
  return peak;
}

const times = { sixfold: [] as number[], empty: [] as number[] };
for (let round = 0; round < rounds; round++) {
  times.empty.push(await launchTime(empty, "button"));
  times.sixfold.push(await launchTime(sixfold, HOME));
}
const [ours, theirs] = [median(times.sixfold), median(times.empty)];
console.log(
  `Launch: ${ours} ms, empty app ${theirs} ms, ratio ${(ours / theirs).toFixed(2)}`,
  times,
);

const idle = await App.launch({ binary: empty });
const floor = await peakMemory(idle, 3);
idle.close();
const playing = await App.launch({ binary: sixfold });
await startMatch(playing, "arm-6", () => "ai-2800");
const peak = await peakMemory(playing, MATCH_SECONDS);
const { plies } = await tableOf(playing);
playing.close();
console.log(
  `Memory: ${peak.toFixed(0)} MB at most over ${plies} plies, empty app ${floor.toFixed(0)} MB`,
);
console.log(`Load average: ${loadavg()[0]}`);
process.exit();
