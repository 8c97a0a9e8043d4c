import type { News } from "../../bindings";
import type { FromService, Order, ToService, ToThinker } from "./workers/messages";

interface Awaited {
  resolve(value: unknown): void;
  reject(error: unknown): void;
}

const snakeCase = (name: string) => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

/** The page's line to the service's worker. That talks to the thinker's by itself. */
export class ServiceLine {
  private readonly service = new Worker(new URL("./workers/service.ts", import.meta.url));
  private readonly thinker = new Worker(new URL("./workers/thinker.ts", import.meta.url));
  private readonly awaited = new Map<number, Awaited>();
  private readonly hearers: ((news: News) => void)[] = [];
  private nextId = 1;

  constructor(onBroken: () => void) {
    this.service.onmessage = ({ data }) => this.receive(data);
    // WebAssembly that has trapped cannot be trusted with another move.
    this.service.onerror = this.thinker.onerror = () => {
      this.service.terminate();
      this.thinker.terminate();
      onBroken();
    };
  }

  /** Gives whether matches will be kept. */
  open(module: WebAssembly.Module): Promise<boolean> {
    const { port1, port2 } = new MessageChannel();
    this.thinker.postMessage({ module, service: port1 } satisfies ToThinker, [port1]);
    return this.ask({ type: "open", module, thinker: port2 }, [port2]);
  }

  ask<T>(order: Order, transfer: Transferable[] = []): Promise<T> {
    return new Promise((resolve, reject) => {
      const id = this.nextId++;
      this.awaited.set(id, { resolve, reject } as Awaited);
      this.service.postMessage({ id, order } satisfies ToService, transfer);
    });
  }

  request(name: string, parameters: unknown[]): Promise<unknown> {
    const order = { name: snakeCase(name), json: JSON.stringify(parameters) };
    return this.ask<string>({ type: "request", ...order }).then(JSON.parse);
  }

  hear(hearer: (news: News) => void) {
    this.hearers.push(hearer);
  }

  private receive(message: FromService) {
    if ("news" in message) {
      const news: News = JSON.parse(message.news);
      for (const hear of this.hearers) hear(news);
      return;
    }
    const awaited = this.awaited.get(message.id);
    this.awaited.delete(message.id);
    if ("fault" in message) awaited?.reject(JSON.parse(message.fault));
    else awaited?.resolve(message.value);
  }
}
