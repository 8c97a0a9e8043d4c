// A guest's back end. A home network is not a secure context, so nothing here may count on one.

import type { RoomMessage } from "../../bindings";
import type { Backend } from "..";
import type { RoomClient } from "./client";
import type { Dial } from "./connection";
import { playSound } from "./sounds";

const PREFIX = "sixfold.";

/** The folder of the page, which is not the root behind some proxies. */
export const roomUrl = new URL(".", location.href).href;

export const dialSocket: Dial = (heard) =>
  new Promise((resolve, reject) => {
    const socket = new WebSocket(`${roomUrl.replace(/^http/, "ws")}v1/socket`);
    socket.onmessage = ({ data }) => heard(JSON.parse(data) as RoomMessage);
    socket.onclose = () => reject(new Error("The room does not answer."));
    socket.onopen = () => {
      socket.onclose = () => heard(null);
      resolve({
        send: (message) => socket.send(JSON.stringify(message)),
        close: () => socket.close(),
      });
    };
  });

/** A browser that refuses storage can still play, until the page is reloaded. */
function storage(): Storage | undefined {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}

let wakeLock: Promise<WakeLockSentinel | undefined> | undefined;
let wantsAwake = false;

function keepAwake(on: boolean) {
  wantsAwake = on;
  wakeLock?.then((lock) => lock?.release());
  const can = on && "wakeLock" in navigator;
  wakeLock = can ? navigator.wakeLock.request("screen").catch(() => undefined) : undefined;
}

export function browserBackend(client: RoomClient): Backend {
  // The browser drops the lock whenever the page is hidden.
  document.addEventListener("visibilitychange", () => document.hidden || keepAwake(wantsAwake));
  return {
    boards: async () => (await client.ask({ type: "boards" }, "boards")).boards,
    geometry: async (board) => (await client.ask({ type: "geometry", board }, "geometry")).geometry,
    sandbox: async (sandbox) => (await client.ask({ type: "sandbox", sandbox }, "sandbox")).sandbox,
    async loadPreferences() {
      const own = Object.entries(storage() ?? {}).filter(([key]) => key.startsWith(PREFIX));
      return Object.fromEntries(own.map(([key, value]) => [key.slice(PREFIX.length), value]));
    },
    savePreference: async (key, value) => storage()?.setItem(PREFIX + key, value),
    playSound,
    keepAwake,
  };
}

export async function download(name: string, text: string) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/vnd.chess-pgn" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
