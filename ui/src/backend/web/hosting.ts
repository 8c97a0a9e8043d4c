// The room that this page hosts. It runs in the service's worker, and the page joins up its wires.

import type { Hosting } from "../../bindings";
import type { HostingPort } from "../platform";
import type { ServiceLine } from "./line";
import type { Door, Ear, RelayLine, TextWire } from "./relay";
import type { Listening, RoomOrder } from "./workers/messages";

/** After the relay's module has failed to arrive, or has broken. */
const RESTART_MS = 5000;

export class BrowserHost implements HostingPort {
  private hosting: Hosting | null = null;
  /** The relay that was chosen, once the room listens at one. */
  private chosen?: string | null;
  private restart?: ReturnType<typeof setTimeout>;
  private readonly wires = new Map<number, TextWire>();

  constructor(
    private readonly service: ServiceLine,
    private readonly relay: RelayLine,
  ) {
    service.onDelivery = ({ peer, text }) => {
      const wire = this.wires.get(peer);
      if (text !== null) return wire?.send(text);
      this.wires.delete(peer);
      wire?.close();
    };
  }

  async invite(relay: string | null): Promise<Hosting> {
    this.hosting ??= { url: null, setAside: await this.ask<string | null>({ type: "open" }) };
    if (this.chosen !== relay) {
      this.chosen = relay;
      await this.listen(relay);
    }
    return this.hosting;
  }

  async current() {
    return this.hosting;
  }

  async stop() {
    await this.ask({ type: "stop" });
    clearTimeout(this.restart);
    this.relay.stopListening();
    [this.hosting, this.chosen] = [null, undefined];
  }

  /** The host's own connection has no secret. */
  admit(secret: string | undefined, wire: TextWire): Required<Ear> {
    const peer = this.ask<number | undefined>({ type: "connect", secret }).then((peer) => {
      if (peer === undefined) wire.close();
      else this.wires.set(peer, wire);
      return peer;
    });
    const tell = (order: (peer: number) => RoomOrder) =>
      void peer.then((peer) => (peer === undefined ? undefined : this.ask(order(peer))));
    return {
      said: (text) => tell((peer) => ({ type: "receive", peer, text })),
      answered: (milliseconds) => tell((peer) => ({ type: "round-trip", peer, milliseconds })),
      ended: () =>
        tell((peer) => {
          this.wires.delete(peer);
          return { type: "disconnect", peer };
        }),
    };
  }

  private async listen(relay: string | null) {
    const listening: Listening = JSON.parse(await this.ask<string>({ type: "begin-inviting" }));
    const door: Door = {
      reached: (host, relay) => void this.ask({ type: "relay-reached", host, relay }),
      cutOff: () => {
        void this.ask({ type: "relay-lost" });
        if (!this.relay.isRunning) this.restart = setTimeout(() => this.listen(relay), RESTART_MS);
      },
      arrived: (secret, wire) => this.admit(secret, wire),
    };
    clearTimeout(this.restart);
    // The door is told of a failure.
    this.relay.listen(listening, relay, door).catch(() => {});
  }

  private ask<T>(order: RoomOrder): Promise<T> {
    return this.service.ask({ type: "room", order });
  }
}
