// The worker that runs the service, a hosted room and SQLite.

import load, { calculatesRightly, mount, supply } from "#core/core.js";
import { Blobs } from "./blobs";
import { fetchDataFiles } from "./dataFiles";
import { Driver } from "./driver";
import type { FromService, Order, ToService, Trouble } from "./messages";

/** As much of a `Fault` as matters here. */
type Refusal = { code?: string; files?: string[] };

const post = (message: FromService) => postMessage(message);
const blobs = new Blobs();
let driver: Driver | undefined;

async function mountFiles(): Promise<Trouble | undefined> {
  if (!navigator.storage?.getDirectory) return "unsupported";
  // A private tab has the function, but is given no folder.
  return navigator.storage.getDirectory().then(mount, () => "withheld");
}

/** A request that lacks data files is made again once they have been fetched. */
async function request(name: string, json: string): Promise<string | undefined> {
  return driver?.request(name, json).catch(async (fault: unknown) => {
    const { code, files }: Refusal = typeof fault === "string" ? JSON.parse(fault) : {};
    if (code === "not-downloaded" && files && (await fetchDataFiles(files, supply))) {
      return request(name, json);
    }
    throw fault;
  });
}

async function obey(order: Order): Promise<unknown> {
  switch (order.type) {
    case "load":
      return load({ module_or_path: order.module }).then(calculatesRightly);
    case "mount":
      return mountFiles();
    case "begin":
      driver = new Driver(order.inMemory, blobs, order.thinker);
      return undefined;
    case "request":
      return request(order.name, order.json);
    case "room":
      return driver?.orderRoom(order.order);
    case "holds-anything":
      return driver?.holdsAnything();
    case "hold":
      return blobs.hold(order.name, order.blob);
    case "take":
      return blobs.take(order.file);
  }
}

addEventListener("message", ({ data: { id, order } }: MessageEvent<ToService>) => {
  obey(order).then(
    (value) => post({ id, value }),
    (fault) => (typeof fault === "string" ? post({ id, fault }) : reportError(fault)),
  );
});
