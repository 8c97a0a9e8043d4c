// Fetches the networks and puzzles that the modules leave out.

const ADDRESSES = import.meta.glob<string>(
  ["../../../../../crates/ai/networks/*.net", "../../../../../crates/puzzles/data/*.jsonl"],
  { query: "?url", import: "default", eager: true },
);
/** A connection that has stalled would otherwise hold a job for many minutes. */
const PATIENCE_MS = 60_000;

/** Hands a file to a module, which says whether it is the right one. */
type Supply = (name: string, bytes: Uint8Array) => boolean;

export const fetchBytes = (address: string): Promise<ArrayBuffer | undefined> =>
  fetch(address, { signal: AbortSignal.timeout(PATIENCE_MS) })
    .then((response) => response.arrayBuffer())
    .catch(() => undefined);

async function fetchOne(name: string, supply: Supply): Promise<boolean> {
  const found = Object.entries(ADDRESSES).find(([path]) => path.endsWith(`/${name}`));
  if (!found) throw new Error(`The build has left out ${name}`);
  const bytes = await fetchBytes(found[1]);
  return bytes !== undefined && supply(name, new Uint8Array(bytes));
}

/** Gives whether all of them have arrived. */
export async function fetchDataFiles(names: string[], supply: Supply): Promise<boolean> {
  return (await Promise.all(names.map((name) => fetchOne(name, supply)))).every(Boolean);
}
