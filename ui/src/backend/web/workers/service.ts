// Drives the service: gives it the page's requests, the time, and the thinker's findings.

import load, { mount, Service } from "#core/core.js";
import { Blobs } from "./blobs";
import type { Assignment, FromService, Order, Outcome, ToService } from "./messages";

/** The worker of the page before a reload can outlive it by a few seconds, with the files open. */
const FILES_IN_USE_MS = 10_000;
const MOUNT_RETRY_MS = 200;

/** Without a type, Firefox would try to read it as XML. */
const LIFELINE = new Blob(["."], { type: "text/plain" });

const post = (message: FromService) => postMessage(message);
const blobs = new Blobs();

async function mountStorage(): Promise<boolean> {
  const deadline = performance.now() + FILES_IN_USE_MS;
  while (performance.now() < deadline) {
    try {
      await mount();
      return true;
    } catch (error) {
      const inUse = ["NoModificationAllowedError", "InvalidStateError"];
      if (!(error instanceof DOMException && inUse.includes(error.name))) break;
      await new Promise((resume) => setTimeout(resume, MOUNT_RETRY_MS));
    }
  }
  return false;
}

class Driver {
  private alarm?: number;
  /** The job that the thinker has, and whether it has been told to stop. */
  private assigned?: { id: number; lifeline?: string; cut: boolean };
  private lifelinesHold = true;

  constructor(
    private readonly service: Service,
    private readonly thinker: MessagePort,
  ) {
    thinker.onmessage = ({ data }: MessageEvent<Outcome>) => this.change(() => this.hear(data));
  }

  request(name: string, json: string): Promise<string> {
    return this.change(() => this.service.request(name, json));
  }

  private change<T>(change: () => T): T {
    const { service } = this;
    service.tick(performance.now());
    const result = change();
    for (const news of service.takeNews()) post({ news });
    this.assign();
    clearTimeout(this.alarm);
    const wakeAt = service.isBusy() ? 0 : service.wakeAt();
    if (wakeAt !== undefined) {
      const wake = () => this.change(() => service.step());
      this.alarm = setTimeout(wake, Math.ceil(wakeAt - performance.now()));
    }
    return result;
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

  private hear({ finding }: Outcome) {
    const { assigned } = this;
    if (assigned && finding) this.service.answer(assigned.id, finding, performance.now());
    // A browser that lets no blob be fetched must still get its moves, if without early stops.
    else if (!assigned?.cut) this.lifelinesHold = false;
    this.cutLifeline();
    this.assigned = undefined;
  }
}

let driver: Driver | undefined;

async function open(module: WebAssembly.Module, thinker: MessagePort): Promise<boolean> {
  await load({ module_or_path: module });
  const [mounted, [seed = 0]] = [await mountStorage(), crypto.getRandomValues(new Uint32Array(1))];
  driver = new Driver(new Service(mounted, blobs, seed), thinker);
  return mounted;
}

function obey(order: Order): unknown {
  switch (order.type) {
    case "open":
      return open(order.module, order.thinker);
    case "request":
      return driver?.request(order.name, order.json);
    case "hold":
      return blobs.hold(order.name, order.blob);
    case "take":
      return blobs.take(order.file);
  }
}

addEventListener("message", ({ data: { id, order } }: MessageEvent<ToService>) => {
  Promise.resolve(obey(order)).then(
    (value) => post({ id, value }),
    (fault) => (typeof fault === "string" ? post({ id, fault }) : reportError(fault)),
  );
});
