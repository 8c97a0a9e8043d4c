// The exports of crates/web. They are declared here so that checking types needs no WebAssembly.

declare module "#core/core.js" {
  export default function load(from: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  export function mount(): Promise<void>;

  export class Service {
    constructor(mounted: boolean, files: import("./blobs").Blobs, seed: number);
    request(name: string, json: string): Promise<string>;
    tick(now: number): void;
    wakeAt(): number | undefined;
    isBusy(): boolean;
    step(): void;
    takeNews(): string[];
    wantedId(): number | undefined;
    wanted(): string | undefined;
    answer(job: number, finding: string, now: number): void;
  }

  export class Thinker {
    think(job: string, lifeline: { isCut(): boolean }): string;
  }
}
