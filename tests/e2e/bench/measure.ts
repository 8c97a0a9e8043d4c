// What the benchmarks of the app and of the web app share.

import { type Core, tableOf, until } from "../harness";

const ROUNDS = Number(process.env.ROUNDS ?? 10);
const AI_LEVEL = Number(process.env.AI_LEVEL ?? 4);

export interface Hand {
  click(cell: string): Promise<unknown>;
  letGo(): Promise<unknown>;
}

/** Times each press, from its event until the frame that shows a wanted effect has been painted. */
export const PROBE = `
  window.probe = { times: {}, changes: 0, wanted: new Set(), pressed: 0 };
  addEventListener("pointerdown", (event) => { probe.pressed = event.timeStamp; }, true);
  new MutationObserver(() => {
    probe.changes++;
    for (const effect of probe.wanted) {
      if (!document.querySelector(effect)) continue;
      const { pressed } = probe;
      probe.wanted.delete(effect);
      requestAnimationFrame(() => setTimeout(() => { probe.times[effect] = performance.now() - pressed; }));
    }
  }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });`;

/** Each round: pick a piece, move it, and look at other pieces while the AIs think. */
export async function playRounds(core: Core, hand: Hand) {
  const times: Record<string, number[]> = {};
  /** `effects` has the selector of each, under the name that its time goes by. */
  const timeClick = async (cell: string, effects: Record<string, string>) => {
    const wanted = JSON.stringify(Object.values(effects));
    await core.run(`(probe.times = {}, probe.wanted = new Set(${wanted}), 0)`);
    await hand.click(cell);
    for (const [name, effect] of Object.entries(effects)) {
      const time = `probe.times[${JSON.stringify(effect)}]`;
      times[name] = [...(times[name] ?? []), await until(name, () => core.run<number>(time))];
    }
  };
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
    await timeClick(move.from, { pick: `[data-mark="selected ${move.from}"]` });
    await timeClick(move.to, {
      "move sets off": ".piece.sent",
      "move saved": `.army-1 [data-mark="entered ${move.to}"]`,
    });
    const own = scene.pieces.filter(({ army, cell }) => army === 1 && cell !== move.from);
    for (const { cell } of own.filter(({ cell }) => cell.endsWith("1")).slice(0, 4)) {
      await timeClick(cell, { "while AIs think": `[data-mark$="ed ${cell}"]:not(.entered)` });
    }
  }
  const { "move saved": _, ...answers } = times;
  return { ...times, "every first answer": Object.values(answers).flat() };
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
