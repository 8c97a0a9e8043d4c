// What a browser does by itself. A home network is not a secure context, so nothing here may count
// on one.

import type { Fault } from "../../bindings";
import type { Device } from "..";
import { keepAwake, mayDoze } from "./awake";
import { playSound } from "./sounds";
import { storage } from "./storage";

const PREFIX = "sixfold.";
/** A browser may ask the user before it reads what is to be downloaded. */
const DOWNLOAD_MS = 60_000;

export function device(): Device {
  return {
    async loadPreferences() {
      const own = Object.entries(storage("localStorage") ?? {}).filter(([key]) =>
        key.startsWith(PREFIX),
      );
      return Object.fromEntries(own.map(([key, value]) => [key.slice(PREFIX.length), value]));
    },
    async savePreference(key, value) {
      try {
        storage("localStorage")?.setItem(PREFIX + key, value);
      } catch {
        throw { code: "preferences-not-kept" } satisfies Fault;
      }
    },
    playSound,
    keepAwake,
    mayDoze,
  };
}

/** Without a type, some browsers add an ending of their own. */
export const typeOf = (content: Blob) => content.type || "application/vnd.chess-pgn";

export function download(name: string, content: Blob) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type: typeOf(content) }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MS);
}
