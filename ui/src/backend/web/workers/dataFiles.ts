// Fetches the networks and puzzles that the module leaves out.

import { supply } from "#core/core.js";

const ADDRESSES = import.meta.glob<string>(
  ["../../../../../crates/ai/networks/*.net", "../../../../../crates/puzzles/data/*.jsonl"],
  { query: "?url", import: "default", eager: true },
);
/** A connection that has stalled would otherwise hold a job for minutes. */
const PATIENCE_MS = 30_000;

async function fetchOne(name: string): Promise<boolean> {
  const found = Object.entries(ADDRESSES).find(([path]) => path.endsWith(`/${name}`));
  if (!found) throw new Error(`The build has left out ${name}`);
  const bytes = await fetch(found[1], { signal: AbortSignal.timeout(PATIENCE_MS) })
    .then((response) => response.arrayBuffer())
    .catch(() => undefined);
  return bytes !== undefined && supply(name, new Uint8Array(bytes));
}

/** Gives whether all of them have arrived. */
export async function fetchDataFiles(names: string[]): Promise<boolean> {
  return (await Promise.all(names.map(fetchOne))).every(Boolean);
}
