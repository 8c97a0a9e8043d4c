import { signal } from "@preact/signals";
import type {
  GuestMessage,
  Refused,
  RoomAnswer,
  RoomMessage,
  RoomProblem,
  RoomRequest,
} from "../../bindings";
import { faultWords, isFault } from "../../kit/faults";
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
  /** An attempt to connect has failed, or the wire has. */
  failed(cause: unknown): void;
}

/** A request may or may not have reached the room. */
export class Lost extends Error {
  constructor() {
    super(t("The connection to the room is lost. Try again when it is back."));
  }
}

/** A room's own words have the marks that suit a terminal. */
const quoted = (message: string) => message.replace(/`([^`]*)`/g, "“$1”");

/** The room has said no. One of an older release sends no fault, so its own words must do. */
export class Refusal extends Error {
  constructor(readonly refused: Refused) {
    super(isFault(refused.fault) ? faultWords(refused.fault) : quoted(refused.message));
  }
}

export const codeOf = (error: unknown) =>
  error instanceof Refusal ? error.refused.code : undefined;

export function problemOf(error: unknown): RoomProblem["type"] | undefined {
  const fault = error instanceof Refusal ? error.refused.fault : error;
  return isFault(fault) && fault.code === "room" ? fault.problem.type : undefined;
}

const FINAL: unknown[] = ["invitation-cut", "invitation-replaced", "other-version"];

/** Whether trying again would be of no use. */
export const isFinal = (error: unknown) => FINAL.includes(problemOf(error));

const RETRY_MS = [200, 500, 1000, ...Array<number>(30).fill(2000)];
const LATE_RETRY_MS = 10_000;
const CONNECT_MS = 20_000;
const BEAT_MS = 1500;
/** A wire that is silent for this many is dead, though nothing may have said so. */
const SILENT_BEATS = 3;

interface Awaited {
  resolve(answer: RoomAnswer): void;
  reject(error: unknown): void;
}

/** Requests and answers over a wire that is dialled again whenever it fails. */
export class Connection {
  readonly online = signal(false);
  /** Why the latest attempt to connect failed. */
  readonly fault = signal<unknown>(undefined);
  /** `performance.now()` when the room was last heard. */
  heardAt = 0;
  private wire?: Wire;
  /** Counts attempts, so that a wire which has been given up is no longer listened to. */
  private attempt = 0;
  private failures = 0;
  private nextId = 1;
  private silentBeats = 0;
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
    this.after(CONNECT_MS, () => this.fail(new Lost()));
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

  redial() {
    this.hangUp();
    return this.open();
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
    this.fault.value = undefined;
    this.after(BEAT_MS, () => this.beat());
    for (const resume of this.waiting.splice(0)) resume();
  }

  private ping() {
    this.send({ type: "ping" }).catch(() => {});
  }

  /** Beats are counted, not seconds, since a browser slows the timers of a hidden page. */
  private beat() {
    if (++this.silentBeats >= SILENT_BEATS) return this.fail(new Lost());
    this.after(BEAT_MS, () => this.beat());
    this.ping();
  }

  private hear(message: RoomMessage | null) {
    // A refusal that came just before the end says more, so it is given time to be heard.
    if (!message) return this.after(0, () => this.fail(new Lost()));
    [this.silentBeats, this.heardAt] = [0, performance.now()];
    if (message.type !== "reply" && message.type !== "refused") return this.caller.heard(message);
    const awaited = this.awaited.get(message.id ?? 0);
    this.awaited.delete(message.id ?? 0);
    if (message.type === "reply") awaited?.resolve(message.answer);
    else awaited?.reject(new Refusal(message.error));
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
    const pause = RETRY_MS[this.failures++] ?? LATE_RETRY_MS;
    // The spread keeps a restarted room from being called by everyone at once.
    if (isFinal(cause)) this.closed = true;
    else this.after(pause * (0.5 + Math.random()), () => this.open());
    this.fault.value = cause;
    this.caller.failed(cause);
  }
}
