import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { ROOT } from "./process";

export const WEB = process.env.SIXFOLD_WEB ?? join(ROOT, "target/web-test");

const FOLDER = "/some/folder/";
/** The least that a host knows. The WebAssembly and the manifest go without a type of their own. */
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".png": "image/png",
  ".svg": "image/svg+xml",
};

/** A plain static host on loopback, with the web app in a folder and no special headers. */
export class Site {
  /** The build being served. */
  files = WEB;
  /** Changes a file on its way, or withholds it. */
  alter = (_name: string, content: Buffer): Buffer | undefined => content;
  /** The names of the files that have been fetched. */
  readonly served = new Set<string>();
  private readonly server = createServer(async (request, response) => {
    const path = new URL(request.url ?? "", "http://site").pathname;
    const name = path.startsWith(FOLDER) && (path.slice(FOLDER.length) || "index.html");
    const stored = name && (await readFile(join(this.files, name)).catch(() => undefined));
    const content = stored && this.alter(name, stored);
    if (!content) return response.writeHead(404).end();
    this.served.add(name);
    const type = TYPES[extname(name)] ?? "application/octet-stream";
    return response.writeHead(200, { "content-type": type }).end(content);
  });
  url = "";

  static async start(): Promise<Site> {
    const site = new Site();
    await once(site.server.listen(0, "127.0.0.1"), "listening");
    site.url = `http://127.0.0.1:${(site.server.address() as AddressInfo).port}${FOLDER}`;
    return site;
  }

  close() {
    this.server.close();
    this.server.closeAllConnections();
  }
}
