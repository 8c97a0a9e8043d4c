// What the benchmarks of the app and of the web app share.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { type Core, tableOf, until } from "../harness";

const ROUNDS = Number(process.env.ROUNDS ?? 10);
const AI_LEVEL = Number(process.env.AI_LEVEL ?? 4);

export interface Hand {
  click(cell: string): Promise<unknown>;
  letGo(): Promise<unknown>;
}

/** Times each press, from its event until the frame that shows its effect has been painted. */
export const PROBE = `
  window.probe = { times: [], changes: 0, wanted: null, pressed: 0 };
  addEventListener("pointerdown", (event) => { probe.pressed = event.timeStamp; }, true);
  new MutationObserver(() => {
    probe.changes++;
    if (!probe.wanted || !document.querySelector(probe.wanted)) return;
    const { pressed } = probe;
    probe.wanted = null;
    requestAnimationFrame(() => setTimeout(() => probe.times.push(performance.now() - pressed)));
  }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });`;

/** Each round: pick a piece, move it, and look at other pieces while the AIs think. */
export async function playRounds(core: Core, hand: Hand) {
  const timeClick = async (cell: string, effect: string) => {
    await core.run(`probe.wanted = ${JSON.stringify(effect)}`);
    await hand.click(cell);
    return until(effect, () => core.run<number | null>("probe.times.pop()"));
  };
  const times = { pick: [] as number[], move: [] as number[], "while AIs think": [] as number[] };
  for (let army = 2; army <= 6; army++) {
    const seat = { name: "", level: AI_LEVEL };
    await core.invoke("act", { command: { type: "set-seat", army, seat } });
  }
  for (let round = 0; round < ROUNDS; round++) {
    const { scene } = await until("Gold's turn", async () => {
      const now = await tableOf(core);
      return (now.canMove || !now.scene.active.includes(1)) && now;
    });
    const move = scene.turn === 1 && scene.legal.find(({ promotes }) => !promotes);
    if (!move) break;
    await hand.letGo();
    times.pick.push(await timeClick(move.from, `[data-mark="selected ${move.from}"]`));
    times.move.push(await timeClick(move.to, `.army-1 [data-mark="entered ${move.to}"]`));
    const own = scene.pieces.filter(({ army, cell }) => army === 1 && cell !== move.from);
    for (const { cell } of own.filter(({ cell }) => cell.endsWith("1")).slice(0, 4)) {
      times["while AIs think"].push(
        await timeClick(cell, `[data-mark$="ed ${cell}"]:not(.entered)`),
      );
    }
  }
  return { ...times, all: Object.values(times).flat() };
}

export function print(when: string, times: Record<string, number[]>) {
  for (const [name, samples] of Object.entries(times)) {
    const sorted = samples.toSorted((one, other) => one - other);
    const at = (share: number) => sorted[Math.ceil(share * sorted.length) - 1]?.toFixed(0);
    console.log(
      `${when}, ${name}: median ${at(0.5)} ms, 95th ${at(0.95)} ms, ${sorted.length} inputs`,
    );
  }
}

export function gzippedKilobytes(folder: string): number {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((it) =>
    it.isFile(),
  );
  const sizes = files.map(
    (file) => gzipSync(readFileSync(join(file.parentPath, file.name))).length,
  );
  return Math.round(sizes.reduce((a, b) => a + b) / 1000);
}
