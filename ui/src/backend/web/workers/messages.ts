// What the page and the two workers say to each other. Rust's values travel as JSON text.

/** Why the browser's private file system cannot be used. */
export type Trouble = "unsupported" | "withheld" | "in-use" | "full" | "refused";

export type Order =
  | { type: "load"; module: WebAssembly.Module }
  /** Gives a `Trouble`, or nothing. */
  | { type: "mount" }
  | { type: "begin"; inMemory: boolean; thinker: MessagePort }
  | { type: "request"; name: string; json: string }
  | { type: "holds-anything" }
  | { type: "hold"; name: string; blob: Blob }
  | { type: "take"; file: number };

export interface ToService {
  id: number;
  order: Order;
}

export type FromService =
  { id: number; value: unknown } | { id: number; fault: string } | { news: string };

export interface ToThinker {
  module: WebAssembly.Module;
  service: MessagePort;
}

/** What the thinker tells the page: once whether it can be trusted, then of any stalled job. */
export type FromThinker = { calculatesRightly: boolean } | { unfetched: true };

export interface Assignment {
  job: string;
  /** A blob's address. The job is wanted for as long as that can be fetched. */
  lifeline?: string;
}

export type Outcome =
  /** The job begins or ceases to wait for a data file. */
  | { waiting: boolean }
  /** There is no finding if the job was given up. */
  | { finding?: string };
