// What the page and the two workers say to each other. Rust's values travel as JSON text.

export type Order =
  | { type: "open"; module: WebAssembly.Module; thinker: MessagePort }
  | { type: "request"; name: string; json: string }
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

export interface Assignment {
  job: string;
  /** A blob's address. The job is wanted for as long as that can be fetched. */
  lifeline?: string;
}

export interface Outcome {
  /** None if the job was given up. */
  finding?: string;
}
