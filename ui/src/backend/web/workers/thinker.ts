// The AI. While it thinks it hears no message, and without special headers it can share no memory,
// so it asks: a job has a blob's address, which is revoked when the job is no longer wanted.

import load, { Job, supply, Thinker } from "#core/ai.js";
import moduleUrl from "#core/ai_bg.wasm?url";
import { fetchBytes, fetchDataFiles } from "./dataFiles";
import type { Assignment, Outcome, ToThinker } from "./messages";

/** Asking is a trip to the browser's main process, so it is done only this often. */
const ASK_EVERY_MS = 40;
const REFETCH_AFTER_MS = 2000;

class Lifeline {
  private cut = false;
  private askAt = performance.now() + ASK_EVERY_MS;

  constructor(private readonly url?: string) {}

  isCut(): boolean {
    if (this.cut || !this.url || performance.now() < this.askAt) return this.cut;
    try {
      const request = new XMLHttpRequest();
      request.open("GET", this.url, false);
      request.send();
      this.cut = request.responseText === "";
    } catch {
      this.cut = true;
    }
    this.askAt = performance.now() + ASK_EVERY_MS;
    return this.cut;
  }

  get wasCut(): boolean {
    return this.cut;
  }
}

let thinker: Thinker | undefined;
let fetching: Promise<Thinker | undefined> | undefined;

async function fetchThinker(): Promise<Thinker | undefined> {
  const bytes = await fetchBytes(moduleUrl);
  if (!bytes || !WebAssembly.validate(bytes)) return undefined;
  await load({ module_or_path: bytes });
  return new Thinker();
}

/** The module is large, so it waits until the offline copy has it, or until a job needs it. */
async function prepare() {
  fetching ??= fetchThinker();
  thinker = await fetching;
  if (!thinker) fetching = undefined;
}

/** Tries until it succeeds, or the job is no longer wanted. The page hears of the first failure. */
async function keepTrying(download: () => Promise<boolean>, lifeline: Lifeline) {
  for (let tries = 1; !(await download()); tries++) {
    if (tries === 1) postMessage("not downloaded");
    await new Promise((resume) => setTimeout(resume, REFETCH_AFTER_MS));
    if (lifeline.isCut()) return;
  }
}

async function work(assignment: Assignment, tell: (outcome: Outcome) => void) {
  const lifeline = new Lifeline(assignment.lifeline);
  let job = thinker && new Job(assignment.job);
  const download = async () => {
    await prepare();
    job ??= thinker && new Job(assignment.job);
    return job !== undefined && fetchDataFiles(job.lackingFiles(), supply);
  };
  if (job?.lackingFiles().length !== 0) {
    tell({ waiting: true });
    await keepTrying(download, lifeline);
    tell({ waiting: false });
  }
  const finding = job && !lifeline.wasCut ? thinker?.think(job, lifeline) : undefined;
  job?.free();
  tell(lifeline.wasCut ? {} : { finding });
}

addEventListener("message", ({ data: order }: MessageEvent<ToThinker>) => {
  if (order === "prepare") return void prepare().catch(reportError);
  const { service } = order;
  const tell = (outcome: Outcome) => service.postMessage(outcome);
  service.onmessage = ({ data }: MessageEvent<Assignment>) => work(data, tell).catch(reportError);
});
