import { type ChildProcess, type SpawnOptions, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { delimiter, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";

export const ROOT = resolve(import.meta.dirname, "../../..");
export const APP = process.env.SIXFOLD_APP ?? join(ROOT, "target/debug/sixfold-app");
export const CLI = process.env.SIXFOLD_CLI ?? join(ROOT, "target/debug/sixfold");

const running = new Set<ChildProcess>();
process.on("exit", () => running.forEach(stop));
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(1));

/** Starts a program in a process group of its own, which ends with this process at the latest. */
export function start(program: string, args: string[], options: SpawnOptions = {}): ChildProcess {
  const child = spawn(program, args, {
    stdio: ["ignore", "pipe", "ignore"],
    ...options,
    detached: true,
  });
  running.add(child);
  return child;
}

/** Ends a program from `start`, and all that it started. */
export function stop(child: ChildProcess): void {
  if (!running.delete(child) || child.pid === undefined) return;
  try {
    process.kill(-child.pid, "SIGTERM");
  } catch {
    // The whole group has ended by itself.
  }
}

export async function firstLine(child: ChildProcess): Promise<string> {
  if (child.stdout) for await (const line of createInterface(child.stdout)) return line;
  throw new Error(`${child.spawnfile} ended without a word`);
}

export function childrenOf(pid: number): number[] {
  return readdirSync(`/proc/${pid}/task`)
    .flatMap((task) => readFileSync(`/proc/${pid}/task/${task}/children`, "utf8").split(" "))
    .filter(Boolean)
    .map(Number);
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

export function findProgram(...names: string[]): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = names.flatMap((name) => folders.map((dir) => join(dir, name))).find(existsSync);
  if (!found) throw new Error(`${names.join(" or ")} is not on the PATH`);
  return found;
}

type Nothing = false | null | undefined;

/** Tries until `attempt` gives a value. An error counts as "not yet", and the last is reported. */
export async function until<T>(
  what: string,
  attempt: () => T | Nothing | Promise<T | Nothing>,
  limitMs = 60_000,
): Promise<T> {
  const deadline = Date.now() + limitMs;
  let cause: unknown;
  while (Date.now() < deadline) {
    try {
      const value = await attempt();
      if (value !== false && value !== null && value !== undefined) return value;
    } catch (error) {
      cause = error;
    }
    await sleep(50);
  }
  throw new Error(`Gave up waiting for ${what}`, { cause });
}
