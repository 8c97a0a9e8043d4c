import type { News } from "../../bindings";
import { toast } from "../../kit";
import { msg, t } from "../../language";
import type { Delivery, FromService, Order, ToService, ToThinker } from "./workers/messages";

interface Awaited {
  resolve(value: unknown): void;
  reject(error: unknown): void;
}

const AI_WAITS = msg("The AI is not downloaded yet. It goes on as soon as there is a connection.");

const snakeCase = (name: string) => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

/** The page's line to the service's worker. That talks to the thinker's by itself. */
export class ServiceLine {
  private readonly service = new Worker(new URL("./workers/service.ts", import.meta.url));
  private readonly thinker = new Worker(new URL("./workers/thinker.ts", import.meta.url));
  private readonly betweenWorkers = new MessageChannel();
  private readonly awaited = new Map<number, Awaited>();
  private readonly hearers: ((news: News) => void)[] = [];
  private nextId = 1;
  /** Is given what the room that this page hosts has for its connections. */
  onDelivery?: (delivery: Delivery) => void;

  constructor(onBroken: () => void) {
    this.service.onmessage = ({ data }) => this.receive(data);
    this.thinker.onmessage = () => toast(t(AI_WAITS));
    // WebAssembly that has trapped cannot be trusted with another move.
    this.service.onerror = this.thinker.onerror = () => {
      this.close();
      onBroken();
    };
  }

  /** Gives whether this browser gets a known evaluation right. */
  load(module: WebAssembly.Module): Promise<boolean> {
    const service = this.betweenWorkers.port1;
    this.thinker.postMessage({ service } satisfies ToThinker, [service]);
    navigator.serviceWorker?.ready.then(() =>
      this.thinker.postMessage("prepare" satisfies ToThinker),
    );
    return this.ask({ type: "load", module });
  }

  begin(inMemory: boolean): Promise<void> {
    const thinker = this.betweenWorkers.port2;
    return this.ask({ type: "begin", inMemory, thinker }, [thinker]);
  }

  /** Ends both workers, which closes the library's files. Nothing is answered afterwards. */
  close() {
    this.service.terminate();
    this.thinker.terminate();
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
    if ("deliveries" in message) {
      for (const delivery of message.deliveries) this.onDelivery?.(JSON.parse(delivery));
      return;
    }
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
