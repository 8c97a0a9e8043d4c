import { defineConfig, type Plugin } from "vite";
import { openings } from "./openings.js";
import { OLDEST_BROWSERS } from "./src/backend/web/browsers.ts";
import { catalogueOf } from "./src/language/po.ts";
import { webApp } from "./web-app.ts";

/** A page for browsers is the app's document with another entry, and may hold no Tauri code. */
const browserPage = (entry: string): Plugin => ({
  name: "browser-page",
  enforce: "pre",
  transformIndexHtml: { order: "pre", handler: (html) => html.replace("main.tsx", entry) },
  resolveId(source, importer) {
    if (source.startsWith("@tauri-apps/")) this.error(`${importer} brings Tauri to browsers`);
  },
});

const OPENINGS = "virtual:openings";

const openingList: Plugin = {
  name: "opening-list",
  resolveId: (source) => (source === OPENINGS ? OPENINGS : null),
  load: (id) => (id === OPENINGS ? `export default JSON.parse(${JSON.stringify(openings)})` : null),
};

const catalogues: Plugin = {
  name: "catalogues",
  transform: (text, id) =>
    id.endsWith(".po")
      ? `export default JSON.parse(${JSON.stringify(JSON.stringify(catalogueOf(text)))})`
      : null,
};

const PLUGINS: Record<string, Plugin[]> = {
  guest: [browserPage("guest.tsx")],
  web: [browserPage("web.tsx"), webApp],
};

export default defineConfig(({ mode }) => ({
  base: "./",
  envPrefix: "SIXFOLD_WEB_ADDRESS",
  plugins: [openingList, catalogues, PLUGINS[mode]],
  build: {
    emptyOutDir: true,
    // Nothing is inlined as a data: URL, so the content security policy can stay strict.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    target: Object.entries(OLDEST_BROWSERS).map(([name, version]) => name.toLowerCase() + version),
  },
}));
