// The AI. While it thinks it hears no message, and without special headers it can share no memory,
// so it asks: a job has a blob's address, which is revoked when the job is no longer wanted.

import load, { Thinker } from "#core/core.js";
import type { Assignment, Outcome, ToThinker } from "./messages";

/** Asking is a trip to the browser's main process, so it is done only this often. */
const ASK_EVERY_MS = 40;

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

async function serve({ module, service }: ToThinker) {
  await load({ module_or_path: module });
  const thinker = new Thinker();
  service.onmessage = ({ data }: MessageEvent<Assignment>) => {
    const lifeline = new Lifeline(data.lifeline);
    const finding = thinker.think(data.job, lifeline);
    service.postMessage((lifeline.wasCut ? {} : { finding }) satisfies Outcome);
  };
}

addEventListener("message", ({ data }) => serve(data).catch(reportError));
