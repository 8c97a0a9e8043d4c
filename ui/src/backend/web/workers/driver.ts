// Gives the service the page's requests, the time, and the thinker's findings.

import { isMounted, mount, Service } from "#core/core.js";
import type { Blobs } from "./blobs";
import type { Assignment, FromService, Outcome } from "./messages";

/** Without a type, Firefox would try to read it as XML. */
const LIFELINE = new Blob(["."], { type: "text/plain" });
/** After a failure to mount the files, play goes on for this long before the next try. */
const REMOUNT_AFTER_MS = 1000;

export class Driver {
  private readonly service: Service;
  private alarm?: number;
  /** The job that the thinker has, and whether it has been told to stop. */
  private assigned?: { id: number; lifeline?: string; cut: boolean };
  private lifelinesHold = true;
  private remounting?: Promise<void>;
  private remountAt = 0;

  constructor(
    private readonly inMemory: boolean,
    blobs: Blobs,
    private readonly thinker: MessagePort,
  ) {
    const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
    this.service = new Service(inMemory, blobs, seed);
    thinker.onmessage = ({ data }: MessageEvent<Outcome>) =>
      this.change(() => this.hear(data)).catch(reportError);
  }

  request(name: string, json: string): Promise<string> {
    return this.change(() => this.service.request(name, json));
  }

  holdsAnything(): Promise<boolean> {
    return this.change(() => this.service.holdsAnything());
  }

  /** Any change may save, so it waits while files that the browser has closed are opened again. */
  private async change<T>(change: () => T): Promise<Awaited<T>> {
    this.remounting ??= this.hasLostFiles() ? this.remount() : undefined;
    if (this.remounting) await this.remounting;
    const { service } = this;
    service.tick(performance.now());
    const result = change();
    for (const news of service.takeNews()) postMessage({ news } satisfies FromService);
    this.assign();
    clearTimeout(this.alarm);
    const wakeAt = service.isBusy() ? 0 : service.wakeAt();
    if (wakeAt !== undefined) {
      const wake = () => this.change(() => service.step()).catch(reportError);
      this.alarm = setTimeout(wake, Math.ceil(wakeAt - performance.now()));
    }
    return await result;
  }

  private hasLostFiles(): boolean {
    return !this.inMemory && performance.now() >= this.remountAt && !isMounted();
  }

  /** If it fails, the service tells why wherever it needs the library. */
  private async remount() {
    this.service.closeLibrary();
    if (await mount()) this.remountAt = performance.now() + REMOUNT_AFTER_MS;
    this.remounting = undefined;
  }

  /** The thinker has one job at a time: the next waits until it has given up the last. */
  private assign() {
    const id = this.service.wantedId();
    if (this.assigned) {
      if (this.assigned.id !== id) this.cutLifeline();
    } else if (id !== undefined) {
      const lifeline = this.lifelinesHold ? URL.createObjectURL(LIFELINE) : undefined;
      this.assigned = { id, lifeline, cut: false };
      this.thinker.postMessage({ job: this.service.wanted() ?? "", lifeline } satisfies Assignment);
    }
  }

  private cutLifeline() {
    if (this.assigned?.lifeline) URL.revokeObjectURL(this.assigned.lifeline);
    if (this.assigned) this.assigned.cut = true;
  }

  private hear(outcome: Outcome) {
    const [{ assigned, service }, now] = [this, performance.now()];
    // An AI's clock stands still while its network is on the way.
    if ("waiting" in outcome) return service.setQueued(outcome.waiting, now);
    if (assigned && outcome.finding) service.answer(assigned.id, outcome.finding, now);
    // A browser that lets no blob be fetched must still get its moves, if without early stops.
    else if (!assigned?.cut) this.lifelinesHold = false;
    this.cutLifeline();
    this.assigned = undefined;
  }
}
