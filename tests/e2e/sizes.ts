// How much of a build of the web app a first visit downloads.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { TABLET, tableOf, until, WebApp } from "./harness";

const namesIn = (folder: string) => readdirSync(folder, { recursive: true, encoding: "utf8" });

export function gzippedBytes(folder: string, names: Iterable<string> = namesIn(folder)): number {
  const files = [...names].map((name) => join(folder, name)).filter((it) => statSync(it).isFile());
  return files.reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0);
}

/** Gzipped. The service worker, which fetches all the rest behind the first screen, is kept out. */
export async function downloadedBytes(folder: string) {
  const web = await WebApp.open({ ...TABLET, serviceWorkers: "block" }, folder);
  try {
    await web.press("New match");
    await web.press("I know the moves");
    await web.press("Start match");
    await web.page.waitForSelector(".ready[data-cell]");
    // The move must need nothing more.
    web.site.alter = () => undefined;
    const { from = "", to = "" } = (await tableOf(web)).scene.legal[0] ?? {};
    await web.tapMove(from, to);
    await until("the move", async () => (await tableOf(web)).plies > 0);
    return {
      beforeFirstMove: gzippedBytes(folder, web.site.served),
      inAll: gzippedBytes(folder),
    };
  } finally {
    await web.close();
  }
}
