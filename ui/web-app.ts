// What makes a build of the front end an installable web app.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join, relative, sep } from "node:path";
import { type Plugin, transformWithOxc } from "vite";
import { isRightToLeft } from "./src/language/index.ts";
import { catalogueOf } from "./src/language/po.ts";
import { manifestName } from "./src/language/tags.ts";

const SERVICE_WORKER = join(import.meta.dirname, "src/backend/web/workers/offline.ts");
const LOCALES = join(import.meta.dirname, "locales");

/** In the page itself, since a static host sends no headers of ours. Sockets go to rooms and
 * relays, and a relay is first probed over https. */
const POLICY = `default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:;
  connect-src 'self' blob: wss: ws: https:; object-src 'none'; base-uri 'none'; form-action 'none'`;

const HEAD = [
  { tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: POLICY } },
  { tag: "meta", attrs: { name: "theme-color", content: "#174a54" } },
  { tag: "link", attrs: { rel: "manifest", href: manifestName("en") } },
  { tag: "link", attrs: { rel: "icon", href: "icon-192.png" } },
  { tag: "link", attrs: { rel: "apple-touch-icon", href: "icon-full.png" } },
];

/** Home's own line, so every catalogue has it. */
const DESCRIPTION = "Chess for two to six players, on twelve boards and your own.";

const MANIFEST = {
  name: "Sixfold Chess",
  short_name: "Sixfold",
  start_url: ".",
  scope: ".",
  display: "standalone",
  background_color: "#10151c",
  theme_color: "#174a54",
  categories: ["games"],
  icons: [
    { src: "icon-192.png", sizes: "192x192", type: "image/png" },
    { src: "icon-512.png", sizes: "512x512", type: "image/png" },
    { src: "icon-full.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
  ],
};

/** One for each language. They share `start_url`, so a browser takes them all for one app. */
function writeManifests(folder: string) {
  for (const name of readdirSync(LOCALES).filter((it) => it.endsWith(".po"))) {
    const lang = basename(name, ".po");
    const description =
      catalogueOf(readFileSync(join(LOCALES, name), "utf8"))[DESCRIPTION] ?? DESCRIPTION;
    const manifest = { ...MANIFEST, description, lang, dir: isRightToLeft(lang) ? "rtl" : "ltr" };
    writeFileSync(join(folder, manifestName(lang)), JSON.stringify(manifest));
  }
}

/** The relay's module is large, and of no use without a network. */
const FETCHED_WHEN_NEEDED = /^relay_bg-.*\.wasm$/;

const digest = (content: string | Buffer) => createHash("sha256").update(content).digest("base64");

/** The service worker names every file of its release, so it changes whenever one of them does. */
async function writeServiceWorker(folder: string) {
  const found = readdirSync(folder, { recursive: true, withFileTypes: true });
  const paths = found.filter((it) => it.isFile()).map((it) => join(it.parentPath, it.name));
  const index = join(folder, "index.html");
  const files = paths
    .filter((path) => path !== index && !FETCHED_WHEN_NEEDED.test(basename(path)))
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
  writeBundle({ dir = "" }) {
    writeManifests(dir);
    return writeServiceWorker(dir);
  },
};
