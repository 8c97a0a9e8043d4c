// Gives the service and a hosted room the page's requests, the time, and the thinker's findings.

import { isMounted, mount, Room, Service } from "#core/core.js";
import type { Blobs } from "./blobs";
import type { Assignment, FromService, Outcome, RoomOrder } from "./messages";

/** Without a type, Firefox would try to read it as XML. */
const LIFELINE = new Blob(["."], { type: "text/plain" });
/** After a failure to mount the files, play goes on for this long before the next try. */
const REMOUNT_AFTER_MS = 1000;

/** All in one message, so that the guests' are on their way before the host's own is drawn. */
function deliver(deliveries: string[]) {
  if (deliveries.length > 0) postMessage({ deliveries } satisfies FromService);
}

export class Driver {
  private readonly service: Service;
  private room?: Room;
  private alarm?: number;
  /** The job that the thinker has, and whether it has been told to stop. */
  private assigned?: { id: number; by: Service | Room; lifeline?: string; cut: boolean };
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

  orderRoom(order: RoomOrder): Promise<unknown> {
    return this.change(() => this.obey(order, performance.now()));
  }

  /** What comes for a room that has stopped is dropped. */
  private obey(order: RoomOrder, now: number): unknown {
    const { room } = this;
    switch (order.type) {
      case "open":
        this.room ??= new Room(this.inMemory, crypto.getRandomValues(new Uint8Array(32)), now);
        return this.room.setAside() ?? null;
      case "stop":
        this.room = undefined;
        return deliver(room?.stop(now) ?? []);
      case "begin-inviting":
        return room?.beginInviting(now);
      case "relay-reached":
        return room?.relayReached(order.host, order.relay, now);
      case "relay-lost":
        return room?.relayLost(now);
      case "connect":
        return room?.connect(order.secret, now);
      case "receive":
        return room?.receive(order.peer, order.text, now);
      case "round-trip":
        return room?.roundTrip(order.peer, order.milliseconds, now);
      case "disconnect":
        return room?.disconnect(order.peer, now);
    }
  }

  /** Any change may save, so it waits while files that the browser has closed are opened again. */
  private async change<T>(change: () => T): Promise<Awaited<T>> {
    this.remounting ??= this.hasLostFiles() ? this.remount() : undefined;
    if (this.remounting) await this.remounting;
    const { service } = this;
    service.tick(performance.now());
    this.room?.tick(performance.now());
    const result = change();
    deliver(this.room?.takeDeliveries(performance.now()) ?? []);
    for (const news of service.takeNews()) postMessage({ news } satisfies FromService);
    this.assign();
    clearTimeout(this.alarm);
    const wakeAt = service.isBusy()
      ? 0
      : Math.min(service.wakeAt() ?? Infinity, this.room?.wakeAt() ?? Infinity);
    if (wakeAt < Infinity) {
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
    this.room?.closeFile();
    if (await mount()) this.remountAt = performance.now() + REMOUNT_AFTER_MS;
    this.remounting = undefined;
  }

  /** The thinker has one job at a time: the next waits until it has given up the last. */
  private assign() {
    // Other people are waiting for a room's AI.
    const by = this.room?.wantedId() === undefined ? this.service : this.room;
    const id = by.wantedId();
    if (this.assigned) {
      if (this.assigned.id !== id) this.cutLifeline();
    } else if (id !== undefined) {
      const lifeline = this.lifelinesHold ? URL.createObjectURL(LIFELINE) : undefined;
      this.assigned = { id, by, lifeline, cut: false };
      this.thinker.postMessage({ job: by.wanted() ?? "", lifeline } satisfies Assignment);
    }
  }

  private cutLifeline() {
    if (this.assigned?.lifeline) URL.revokeObjectURL(this.assigned.lifeline);
    if (this.assigned) this.assigned.cut = true;
  }

  private hear(outcome: Outcome) {
    const [{ assigned }, now] = [this, performance.now()];
    const asker = [this.service, this.room].find((it) => it === assigned?.by);
    // An AI's clock stands still while its network is on the way.
    if ("waiting" in outcome) return asker?.setQueued(outcome.waiting, now);
    if (assigned && outcome.finding) asker?.answer(assigned.id, outcome.finding, now);
    // A browser that lets no blob be fetched must still get its moves, if without early stops.
    else if (!assigned?.cut) this.lifelinesHold = false;
    this.cutLifeline();
    this.assigned = undefined;
  }
}
