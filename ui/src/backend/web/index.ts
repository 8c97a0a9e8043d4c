// The web app: the service runs in one worker, and the AI in another.

import moduleUrl from "#core/core_bg.wasm?url";
import type { FileId, News } from "../../bindings";
import { device, download } from "../browser/device";
import { dialSocket } from "../browser/socket";
import { keepsNothing } from "../keeping";
import { openTable } from "../local";
import type { FilePort, Platform } from "../platform";
import type { Dial } from "../room/connection";
import { unsavedMatches } from "../unsaved";
import { ServiceLine } from "./line";
import { chooseFiles } from "./picker";

function filesOf(line: ServiceLine): FilePort {
  const hold = (name: string, blob: Blob) => line.ask<FileId>({ type: "hold", name, blob });
  return {
    choose: async () => Promise.all((await chooseFiles()).map((file) => hold(file.name, file))),
    hold,
    async save(name, blob) {
      download(name, blob);
      return true;
    },
    async saveFrom(name, write) {
      const file = await hold(name, new Blob());
      const report = await write(file);
      download(name, await line.ask<Blob>({ type: "take", file }));
      return report;
    },
  };
}

function dial(url: string): Dial {
  if (location.protocol === "https:" && !url.startsWith("https:")) {
    throw new Error(
      `A browser lets this page join only rooms whose address begins with https. To join this one, open ${url} in a new tab.`,
    );
  }
  const advice = `The room does not answer. If it is open, its host must let this page in, with --origin ${location.origin}`;
  return dialSocket(url, advice);
}

/** Asks the browser not to clear the matches when space runs short, once there is one to keep. */
function askToPersist(line: ServiceLine) {
  let asked = false;
  const ask = () => {
    if (!asked) navigator.storage?.persist?.().catch(() => {});
    asked = true;
  };
  line.hear((news: News) => news.type === "import" && ask());
  openTable.subscribe((table) => table && ask());
}

/** Closing the page would lose moves, so the browser asks first. */
function guardUnsaved() {
  addEventListener("beforeunload", (event) => {
    const onlyInMemory = keepsNothing.peek() && openTable.peek()?.plies;
    if (unsavedMatches.peek() > 0 || onlyInMemory) event.preventDefault();
  });
}

async function compile(): Promise<WebAssembly.Module> {
  try {
    // Not as it streams in, which would need the host to name its type.
    return await WebAssembly.compile(await (await fetch(moduleUrl)).arrayBuffer());
  } catch (cause) {
    const advice = "Check the connection and reload. It needs Safari 16.4 or a browser as recent.";
    throw new Error(advice, { cause });
  }
}

/** `onBroken` is called if a worker fails later, after which nothing is answered. */
export async function startWeb(onBroken: () => void): Promise<Platform> {
  const module = await compile();
  const line = new ServiceLine(onBroken);
  keepsNothing.value = !(await line.open(module));
  askToPersist(line);
  guardUnsaved();
  return {
    ...device(),
    request: (name, parameters) => line.request(name, parameters),
    onNews: async (hear) => line.hear(hear),
    files: filesOf(line),
    dial,
  };
}
