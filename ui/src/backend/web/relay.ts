// The page's line to the worker that carries rooms through a relay. It starts on first use.

import type { Invitation } from "../../bindings";
import { t } from "../../language";
import { whenTurnEnds } from "./turn";
import type { FromRelay, Listening, ToRelay } from "./workers/messages";

export interface TextWire {
  send(text: string): void;
  close(): void;
}

/** Is told what happens on one connection. */
export interface Ear {
  said(text: string): void;
  answered?(milliseconds: number): void;
  ended(): void;
}

export interface Door {
  reached(host: string, relay: string): void;
  cutOff(): void;
  arrived(secret: string, wire: TextWire): Ear;
}

export class RelayLine {
  private worker?: Promise<Worker>;
  private door?: Door;
  private nextId = 1;
  private readonly ears = new Map<number, Ear>();
  private readonly dialling = new Map<number, (problem?: string) => void>();

  async dial(invitation: Invitation, ear: Ear): Promise<TextWire> {
    const line = this.nextId++;
    await this.post({ type: "dial", line, invitation });
    const problem = await new Promise((settle) => this.dialling.set(line, settle));
    this.dialling.delete(line);
    if (problem) throw { code: "room", problem: { type: problem } };
    this.ears.set(line, ear);
    return this.wire(line);
  }

  listen(listening: Listening, relay: string | null, door: Door) {
    this.door = door;
    return this.post({ type: "listen", listening, relay });
  }

  stopListening() {
    this.door = undefined;
    this.tell({ type: "stop-listening" });
  }

  private wire(line: number): TextWire {
    return {
      send: (text) => this.tell({ type: "send", line, text }),
      close: () => this.tell({ type: "close", line }),
    };
  }

  /** For what means nothing unless the worker runs. */
  private tell(message: ToRelay) {
    if (this.worker) this.post(message).catch(() => {});
  }

  private async post(message: ToRelay) {
    this.worker ??= this.start();
    (await this.worker).postMessage(message);
  }

  private start(): Promise<Worker> {
    const worker = new Worker(new URL("./workers/relay.ts", import.meta.url));
    whenTurnEnds(() => worker.terminate());
    return new Promise((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<FromRelay>) =>
        data.type === "loaded" ? resolve(worker) : this.hear(data);
      worker.onerror = () => {
        worker.terminate();
        this.lose();
        const advice = t(
          "Playing with friends needs a download that did not arrive. Check your internet connection, and update the game if Home offers that.",
        );
        reject(new Error(advice));
      };
    });
  }

  /** The next use starts another worker. */
  private lose() {
    this.worker = undefined;
    for (const line of [...this.ears.keys(), ...this.dialling.keys()]) {
      this.hear({ type: "ended", line, problem: "relay-unreachable" });
    }
    this.door?.cutOff();
  }

  get isRunning(): boolean {
    return this.worker !== undefined;
  }

  private hear(message: FromRelay) {
    switch (message.type) {
      case "reached":
        return this.door?.reached(message.host, message.relay);
      case "cut-off":
        return this.door?.cutOff();
      case "arrived": {
        const ear = this.door?.arrived(message.secret, this.wire(message.line));
        return ear && this.ears.set(message.line, ear);
      }
      case "opened":
        return this.dialling.get(message.line)?.();
      case "said":
        return this.ears.get(message.line)?.said(message.text);
      case "answered":
        return this.ears.get(message.line)?.answered?.(message.milliseconds);
      case "ended":
        this.dialling.get(message.line)?.(message.problem);
        this.ears.get(message.line)?.ended();
        return this.ears.delete(message.line);
      default:
        return undefined;
    }
  }
}
