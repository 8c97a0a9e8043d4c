// What the page and its workers say to each other. Rust's values travel as JSON text.

/** Why the browser's private file system cannot be used. */
export type Trouble = "unsupported" | "withheld" | "in-use" | "full" | "refused";

export type Order =
  /** Gives whether this browser gets a known evaluation right. */
  | { type: "load"; module: WebAssembly.Module }
  /** Gives a `Trouble`, or nothing. */
  | { type: "mount" }
  | { type: "begin"; inMemory: boolean; thinker: MessagePort }
  | { type: "request"; name: string; json: string }
  | { type: "holds-anything" }
  | { type: "hold"; name: string; blob: Blob }
  | { type: "take"; file: number }
  | { type: "room"; order: RoomOrder };

export type RoomOrder =
  /** Gives where a damaged file was set aside, or null. */
  | { type: "open" }
  | { type: "stop" }
  /** Gives a `Listening`. */
  | { type: "begin-inviting" }
  | { type: "relay-reached"; host: string; relay: string }
  | { type: "relay-lost" }
  /** Gives the connection's number. */
  | { type: "connect"; secret?: string }
  | { type: "receive"; peer: number; text: string }
  | { type: "round-trip"; peer: number; milliseconds: number }
  | { type: "disconnect"; peer: number };

/** A message for one of the room's connections or, without one, its end. */
export interface Delivery {
  peer: number;
  text: string | null;
}

export interface Listening {
  key: number[];
  lastRelay: string | null;
  messageBytes: number;
  backlogBytes: number;
}

/** The page numbers the lines that it dials from 1 up, and the worker those that arrive from -1 down. */
export type ToRelay =
  | { type: "dial"; line: number; invitation: { host: string; relay: string; secret: string } }
  | { type: "send"; line: number; text: string }
  | { type: "close"; line: number }
  | { type: "listen"; listening: Listening; relay: string | null }
  | { type: "stop-listening" };

export type FromRelay =
  | { type: "loaded" }
  | { type: "reached"; host: string; relay: string }
  | { type: "cut-off" }
  | { type: "arrived"; line: number; secret: string }
  | { type: "opened"; line: number }
  | { type: "said"; line: number; text: string }
  | { type: "answered"; line: number; milliseconds: number }
  | { type: "ended"; line: number; problem?: string };

export interface ToService {
  id: number;
  order: Order;
}

export type FromService =
  | { id: number; value: unknown }
  | { id: number; fault: string }
  | { news: string }
  | { deliveries: string[] };

export type ToThinker = { service: MessagePort } | "prepare";

export interface Assignment {
  job: string;
  /** A blob's address. The job is wanted for as long as that can be fetched. */
  lifeline?: string;
}

export type Outcome =
  /** The job begins or ceases to wait for a download. */
  | { waiting: boolean }
  /** There is no finding if the job was given up. */
  | { finding?: string };
