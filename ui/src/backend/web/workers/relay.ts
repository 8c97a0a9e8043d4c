// The worker that carries rooms through a relay. A browser does not slow its timers in a hidden tab.

import load, { dial, type Ear, Host, type Wire } from "#core/relay.js";
import moduleUrl from "#core/relay_bg.wasm?url";
import type { FromRelay, ToRelay } from "./messages";

const post = (message: FromRelay) => postMessage(message);
const wires = new Map<number, Wire>();
let host: Host | undefined;
let lastArrival = 0;

const earOf = (line: number, secret?: string): Ear => ({
  opened(wire) {
    wires.set(line, wire);
    post(secret === undefined ? { type: "opened", line } : { type: "arrived", line, secret });
  },
  said: (text) => post({ type: "said", line, text }),
  answered: (milliseconds) => post({ type: "answered", line, milliseconds }),
  ended(problem) {
    wires.get(line)?.free();
    wires.delete(line);
    post({ type: "ended", line, problem });
  },
});

function listen({ listening, relay }: Extract<ToRelay, { type: "listen" }>) {
  const { key, lastRelay, messageBytes, backlogBytes } = listening;
  return new Host(new Uint8Array(key), relay, lastRelay, messageBytes, backlogBytes, {
    reached: (host, relay) => post({ type: "reached", host, relay }),
    cutOff: () => post({ type: "cut-off" }),
    arrived: (secret) => earOf(--lastArrival, secret),
  });
}

function obey(order: ToRelay) {
  if (order.type === "dial") {
    const { host, relay, secret } = order.invitation;
    dial(host, relay, secret, earOf(order.line));
  } else if (order.type === "send") {
    wires.get(order.line)?.send(order.text);
  } else if (order.type === "close") {
    wires.get(order.line)?.close();
  } else {
    host?.free();
    host = order.type === "listen" ? listen(order) : undefined;
  }
}

addEventListener("message", ({ data }) => obey(data));
// Not as it streams in, which would need the web host to name its type.
fetch(moduleUrl)
  .then((response) => response.arrayBuffer())
  .then((bytes) => load({ module_or_path: bytes }))
  .then(() => post({ type: "loaded" }), reportError);
