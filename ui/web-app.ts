// What makes a build of the front end an installable web app.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { type Plugin, transformWithOxc } from "vite";

const SERVICE_WORKER = join(import.meta.dirname, "src/backend/web/workers/offline.ts");

/** In the page itself, since a static host sends no headers of ours. Sockets go to rooms. */
const POLICY = `default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:;
  connect-src 'self' blob: wss: ws:; object-src 'none'; base-uri 'none'; form-action 'none'`;

const HEAD = [
  { tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: POLICY } },
  { tag: "meta", attrs: { name: "theme-color", content: "#174a54" } },
  { tag: "link", attrs: { rel: "manifest", href: "manifest.webmanifest" } },
  { tag: "link", attrs: { rel: "icon", href: "icon-192.png" } },
  { tag: "link", attrs: { rel: "apple-touch-icon", href: "icon-full.png" } },
];

const digest = (content: string | Buffer) => createHash("sha256").update(content).digest("base64");

/** The service worker names every file of its release, so it changes whenever one of them does. */
async function writeServiceWorker(folder: string) {
  const found = readdirSync(folder, { recursive: true, withFileTypes: true });
  const paths = found.filter((it) => it.isFile()).map((it) => join(it.parentPath, it.name));
  const index = join(folder, "index.html");
  const files = paths
    .filter((path) => path !== index)
    .toSorted()
    .map((path) => [relative(folder, path).replaceAll(sep, "/"), digest(readFileSync(path))]);
  const contents = { page: readFileSync(index, "utf8"), files };
  const release = { name: digest(JSON.stringify(contents)), ...contents };
  const { code } = await transformWithOxc(readFileSync(SERVICE_WORKER, "utf8"), SERVICE_WORKER);
  writeFileSync(join(folder, "offline.js"), `const RELEASE = ${JSON.stringify(release)};\n${code}`);
}

export const webApp: Plugin = {
  name: "web-app",
  config() {
    const core = process.env.SIXFOLD_CORE;
    if (!core) throw new Error("The web app is built by `cargo xtask web`.");
    return { publicDir: "web", resolve: { alias: { "#core": core } } };
  },
  transformIndexHtml: () => HEAD.map((tag) => ({ ...tag, injectTo: "head" })),
  writeBundle: ({ dir = "" }) => writeServiceWorker(dir),
};
