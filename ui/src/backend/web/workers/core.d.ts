// The exports of crates/web, thinker-web and relay-web, declared here so that checking types needs no WebAssembly.

declare module "#core/core.js" {
  export default function load(from: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  export function mount(): Promise<import("./messages").Trouble | undefined>;
  export function isMounted(): boolean;
  export function calculatesRightly(): boolean;
  export function supply(name: string, bytes: Uint8Array): boolean;

  export class Service {
    constructor(inMemory: boolean, files: import("./blobs").Blobs, seed: number);
    closeLibrary(): void;
    holdsAnything(): boolean;
    request(name: string, json: string): Promise<string>;
    tick(now: number): void;
    wakeAt(): number | undefined;
    isBusy(): boolean;
    step(): void;
    takeNews(): string[];
    wantedId(): number | undefined;
    wanted(): string | undefined;
    setQueued(queued: boolean, now: number): void;
    answer(job: number, finding: string, now: number): void;
  }

  export class Room {
    constructor(inMemory: boolean, seed: Uint8Array, now: number);
    stop(now: number): string[];
    setAside(): string | undefined;
    closeFile(): void;
    beginInviting(now: number): string;
    relayReached(host: string, relay: string, now: number): void;
    relayLost(now: number): void;
    connect(secret: string | undefined, now: number): number;
    disconnect(peer: number, now: number): void;
    receive(peer: number, text: string, now: number): void;
    roundTrip(peer: number, milliseconds: number, now: number): void;
    takeDeliveries(now: number): string[];
    tick(now: number): void;
    wakeAt(): number;
    wantedId(): number | undefined;
    wanted(): string | undefined;
    setQueued(queued: boolean, now: number): void;
    answer(job: number, finding: string, now: number): void;
  }
}

declare module "#core/ai.js" {
  export default function load(from: { module_or_path: ArrayBuffer }): Promise<unknown>;
  export function supply(name: string, bytes: Uint8Array): boolean;

  export class Job {
    constructor(json: string);
    lackingFiles(): string[];
    free(): void;
  }

  export class Thinker {
    think(job: Job, lifeline: { isCut(): boolean }): string;
  }
}

declare module "#core/relay.js" {
  export default function load(from: { module_or_path: ArrayBuffer }): Promise<unknown>;
  export function dial(host: string, relay: string, secret: string, ear: Ear): void;

  export interface Ear {
    opened(wire: Wire): void;
    said(text: string): void;
    answered(milliseconds: number): void;
    ended(problem?: string): void;
  }

  export interface Door {
    reached(host: string, relay: string): void;
    cutOff(): void;
    arrived(secret: string): Ear;
  }

  export class Wire {
    send(text: string): void;
    close(): void;
    free(): void;
  }

  export class Host {
    constructor(
      key: Uint8Array,
      chosen: string | null,
      last: string | null,
      messageBytes: number,
      backlogBytes: number,
      door: Door,
    );
    free(): void;
  }
}

declare module "*_bg.wasm?url" {
  const url: string;
  export default url;
}
