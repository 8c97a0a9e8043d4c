// How quickly the table answers on Six-arm, and what it costs at rest. Run it on a release app.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { loadavg } from "node:os";
import { join } from "node:path";
import { Key } from "selenium-webdriver";
import type { TableView } from "../../../ui/src/bindings";
import { App, until } from "../harness";
import { childrenOf, ROOT } from "../harness/process";
import { beginInApp } from "../match";
import { gzippedBytes } from "../sizes";
import { type Hand, PROBE, playRounds, print } from "./measure";

const LATE_PLY = Number(process.env.LATE_PLY ?? 2000);
const IDLE_SECONDS = 10;

/** Plays seeded quiet moves, and a pawn move now and then, up to a ply. A check is taken back. */
const WANDER = `
  const [target, done] = arguments;
  const { invoke, transformCallback } = window.__TAURI_INTERNALS__;
  let [view, shown] = [null, () => {}];
  const handler = transformCallback(({ payload }) => payload.view.turnId !== view?.turnId && shown(payload.view));
  const act = async (command) => {
    const next = new Promise((resolve) => { shown = resolve; });
    await invoke("act", { command });
    view = await next;
  };
  let seed = 1;
  const any = (items) => items[(seed = (seed * 48271) % 2147483647) % items.length];
  (async () => {
    await invoke("plugin:event|listen", { event: "news-came", target: { kind: "Any" }, handler });
    view = await invoke("view");
    while (view.plies < target) {
      const { scene, plies, turnId } = view;
      const pawns = new Set(scene.pieces.filter((it) => it.role === "pawn").map((it) => it.cell));
      const quiet = scene.legal.filter((it) => !it.captures && pawns.has(it.from) === (plies % 25 === 0));
      const { from, to, promotes } = any(quiet.length > 0 ? quiet : scene.legal);
      await act({ type: "move", text: from + to + (promotes ? "q" : ""), turn: turnId });
      if (view.scene.checks.length > 0 || view.scene.result) await act({ type: "undo" });
    }
  })().then(() => done(view.plies), (error) => done(JSON.stringify(error)));`;

const app = await App.launch();
const view = () => app.invoke<TableView>("view");
const run = <T>(script: string, ...args: unknown[]) => app.driver.executeScript<T>(script, ...args);

const hand: Hand = {
  click: (cell) => app.click(`[data-cell="${cell}"]`),
  letGo: () => app.driver.actions().sendKeys(Key.ESCAPE).perform(),
};

/** The CPU time of a process and all below it, in hundredths of a second. */
function ticks(pid: number): number {
  const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1]?.split(" ") ?? [];
  return childrenOf(pid).reduce(
    (sum, child) => sum + ticks(child),
    Number(fields[11]) + Number(fields[12]),
  );
}

async function idle() {
  await until("Gold's turn", async () => (await view()).thinking === null);
  // Compiling and collecting go on for a few seconds after the last move.
  await app.driver.sleep(5000);
  const [changes, before] = [await run<number>("return probe.changes"), ticks(app.pid)];
  await app.driver.sleep(IDLE_SECONDS * 1000);
  const percent = (ticks(app.pid) - before) / IDLE_SECONDS;
  const redraws = (await run<number>("return probe.changes")) - changes;
  console.log(`idle for ${IDLE_SECONDS} s: ${redraws} changes to the page, ${percent}% of a core`);
}

function size() {
  const folder = join(app.desktop.home, "ui");
  execFileSync("npm", ["run", "build", "--", "--outDir", folder], { cwd: join(ROOT, "ui") });
  console.log(`front end, fonts included: ${Math.round(gzippedBytes(folder) / 1000)} kB gzipped`);
}

async function startAt(ply: number) {
  await beginInApp(app, { board: "arm-6", levels: Array(6).fill(null) });
  await run("document.body.hidden = true");
  await app.driver.manage().setTimeouts({ script: 900_000 });
  const reached = await app.driver.executeAsyncScript(WANDER, ply);
  if (reached !== ply) throw new Error(`The long match stopped short: ${reached}`);
  await run(`document.body.hidden = false; ${PROBE}`);
  await app.invoke("set_pace", { pace: { delayMs: 250, hurry: false } });
}

try {
  await app.resize(1440, 900);
  await startAt(2);
  print("from ply 2", await playRounds(app, hand));
  await idle();
  if (LATE_PLY > 0) {
    await startAt(LATE_PLY);
    print(`from ply ${LATE_PLY}`, await playRounds(app, hand));
  }
  console.log(`load average: ${loadavg()[0]}`);
  size();
} finally {
  app.close();
}
