// Gives jobs to a thinker's worker of the web app directly, as the service's worker does.

import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { CLI, type Core, WEB } from "./harness";
import { startOf } from "./match";

export interface Search {
  board: string;
  armies: number;
  moves: string[];
  level: number;
  nodes: number;
  seed: number;
}

export interface Thought {
  /** Null if the job was given up. */
  move: string | null;
  /** From the job's being sent, or from its being withdrawn. */
  ms: number;
}

const asset = (name: string) =>
  `"assets/${readdirSync(join(WEB, "assets")).find((file) => file.startsWith(name))}"`;

const THINK = `async (job, withdrawAfterMs) => {
  if (!window.ownThinker) {
    const { port1, port2 } = new MessageChannel();
    window.ownWorker = new Worker(${asset("thinker")});
    ownWorker.postMessage({ service: port1 }, [port1]);
    window.ownThinker = port2;
  }
  const lifeline = URL.createObjectURL(new Blob(["."]));
  let since = performance.now();
  if (withdrawAfterMs !== undefined) {
    setTimeout(() => { URL.revokeObjectURL(lifeline); since = performance.now(); }, withdrawAfterMs);
  }
  ownThinker.postMessage({ job: JSON.stringify(job), lifeline });
  const data = await new Promise((resolve) => {
    ownThinker.onmessage = ({ data }) => "waiting" in data || resolve(data);
  });
  const move = data.finding ? JSON.parse(data.finding).command.text : null;
  return { move, ms: performance.now() - since };
}`;

/** An expression for a page of the web app, which gives a `Thought`. */
export function thinking(search: Search, withdrawAfterMs?: number) {
  const { board, armies, moves, level, nodes, seed } = search;
  const start = startOf({ board, levels: Array(armies).fill(level) });
  const events = moves.map((text) => ({ move: { text } }));
  const task = { turn: 0, seat: start.seats[0], nodes, clock: null, seed };
  const job = JSON.stringify({
    id: 1,
    record: { start, events },
    kind: "move",
    task,
    brief: false,
  });
  return `(${THINK})(${job}, ${withdrawAfterMs})`;
}

export const thinkInBrowser = (web: Pick<Core, "run">, search: Search, withdrawAfterMs?: number) =>
  web.run<Thought>(thinking(search, withdrawAfterMs));

export function thinkNatively({ board, moves, level, nodes, seed }: Search) {
  const flags = Object.entries({ board, level, nodes, seed }).map((it) => `--${it.join("=")}`);
  const words = ["bestmove", ...flags, ...(moves.length ? ["--moves", moves.join(" ")] : [])];
  const answer = execFileSync(CLI, words, { encoding: "utf8" });
  return JSON.parse(answer) as { move: string; nodes: number; ms: number };
}
