// The exports of crates/web. They are declared here so that checking types needs no WebAssembly.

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

  export class Job {
    constructor(json: string);
    lackingFiles(): string[];
    free(): void;
  }

  export class Thinker {
    think(job: Job, lifeline: { isCut(): boolean }): string;
  }
}
