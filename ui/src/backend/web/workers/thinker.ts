// The AI. While it thinks it hears no message, and without special headers it can share no memory,
// so it asks: a job has a blob's address, which is revoked when the job is no longer wanted.

import load, { calculatesRightly, Job, Thinker } from "#core/core.js";
import { fetchDataFiles } from "./dataFiles";
import type { Assignment, FromThinker, Outcome, ToThinker } from "./messages";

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

const tellPage = (message: FromThinker) => postMessage(message);

/** Waits until the job's data files have arrived, or it is no longer wanted. */
async function awaitDataFiles(job: Job, lifeline: Lifeline) {
  for (let tries = 1; !(await fetchDataFiles(job.lackingFiles())); tries++) {
    if (tries === 1) tellPage({ unfetched: true });
    await new Promise((resume) => setTimeout(resume, REFETCH_AFTER_MS));
    if (lifeline.isCut()) return;
  }
}

async function serve({ module, service }: ToThinker) {
  await load({ module_or_path: module });
  tellPage({ calculatesRightly: calculatesRightly() });
  const thinker = new Thinker();
  const tell = (outcome: Outcome) => service.postMessage(outcome);
  const work = async (assignment: Assignment) => {
    const [job, lifeline] = [new Job(assignment.job), new Lifeline(assignment.lifeline)];
    if (job.lackingFiles().length > 0) {
      tell({ waiting: true });
      await awaitDataFiles(job, lifeline);
      tell({ waiting: false });
    }
    const finding = lifeline.wasCut ? undefined : thinker.think(job, lifeline);
    job.free();
    tell(lifeline.wasCut ? {} : { finding });
  };
  service.onmessage = ({ data }: MessageEvent<Assignment>) => work(data).catch(reportError);
}

addEventListener("message", ({ data }) => serve(data).catch(reportError));
