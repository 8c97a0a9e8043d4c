import { signal } from "@preact/signals";
import type { GuestMessage, RoomAnswer, RoomMessage, RoomRequest } from "../../bindings";
import { t } from "../../language";

export interface Wire {
  send(message: GuestMessage): void;
  close(): void;
}

/** Opens a wire to a room. `heard` is given each message, and null when the wire ends. */
export type Dial = (heard: (message: RoomMessage | null) => void) => Promise<Wire>;

export interface Caller {
  /** Runs on each new wire, before it counts as online. */
  greet(): Promise<void>;
  heard(message: RoomMessage): void;
}

/** A request may or may not have reached the room. */
export class Lost extends Error {
  constructor() {
    super(t("The connection to the room is lost. Try again when it is back."));
  }
}

const RETRY_MS = [200, 500, 1000, 2000];
const BEAT_MS = 5000;
/** A wire that stays silent this long after a ping is dead, though nothing may have said so. */
const ANSWER_MS = 5000;

interface Awaited {
  resolve(answer: RoomAnswer): void;
  reject(error: unknown): void;
}

/** Requests and answers over a wire that is dialled again whenever it fails. */
export class Connection {
  readonly online = signal(false);
  /** Why the latest attempt to connect failed. */
  readonly fault = signal<unknown>(undefined);
  private wire?: Wire;
  /** Counts attempts, so that a wire which has been given up is no longer listened to. */
  private attempt = 0;
  private failures = 0;
  private nextId = 1;
  private heardCount = 0;
  private readonly awaited = new Map<number, Awaited>();
  private waiting: (() => void)[] = [];
  private timer?: ReturnType<typeof setTimeout>;
  private closed = false;

  constructor(
    private readonly dial: Dial,
    private readonly caller: Caller,
  ) {}

  async open() {
    const attempt = ++this.attempt;
    const current = () => attempt === this.attempt;
    this.after(3 * ANSWER_MS, () => this.fail(new Lost()));
    try {
      const wire = await this.dial((message) => current() && this.hear(message));
      if (!current()) return wire.close();
      this.wire = wire;
      await this.caller.greet();
      if (current()) this.goOnline();
    } catch (error) {
      if (current()) this.fail(error);
    }
  }

  close() {
    this.closed = true;
    this.hangUp();
  }

  /** Looks at once whether the room is there, as when a phone is unlocked. */
  check() {
    if (this.online.peek()) this.ping();
    else if (!this.wire && !this.closed) void this.open();
  }

  send(request: RoomRequest): Promise<RoomAnswer> {
    return new Promise((resolve, reject) => {
      if (!this.wire) return reject(new Lost());
      const id = this.nextId++;
      this.awaited.set(id, { resolve, reject });
      this.wire.send({ id, request });
    });
  }

  whenOnline(): Promise<void> {
    return new Promise((resolve) => (this.online.peek() ? resolve() : this.waiting.push(resolve)));
  }

  private after(ms: number, work: () => void) {
    clearTimeout(this.timer);
    this.timer = setTimeout(work, ms);
  }

  private goOnline() {
    this.failures = 0;
    this.online.value = true;
    this.after(BEAT_MS, () => this.ping());
    for (const resume of this.waiting.splice(0)) resume();
  }

  private ping() {
    const before = this.heardCount;
    this.send({ type: "ping" }).catch(() => {});
    this.after(ANSWER_MS, () => (this.heardCount > before ? this.ping() : this.fail(new Lost())));
  }

  private hear(message: RoomMessage | null) {
    this.heardCount++;
    if (!message) return this.fail(new Lost());
    if (message.type !== "reply" && message.type !== "refused") return this.caller.heard(message);
    const awaited = this.awaited.get(message.id ?? 0);
    this.awaited.delete(message.id ?? 0);
    if (message.type === "reply") awaited?.resolve(message.answer);
    else awaited?.reject(message.error);
  }

  private hangUp() {
    this.attempt++;
    clearTimeout(this.timer);
    this.wire?.close();
    this.wire = undefined;
    this.online.value = false;
    for (const { reject } of this.awaited.values()) reject(new Lost());
    this.awaited.clear();
  }

  private fail(cause: unknown) {
    this.hangUp();
    const pause = RETRY_MS[Math.min(this.failures++, RETRY_MS.length - 1)] ?? 0;
    // The spread keeps a restarted room from being called by everyone at once.
    this.after(pause * (0.5 + Math.random()), () => this.open());
    this.fault.value = cause;
  }
}
