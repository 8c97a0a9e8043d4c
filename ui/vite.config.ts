import { defineConfig, type Plugin } from "vite";

/** The guests' page is the same document with another entry, and may hold no Tauri code. */
const guestPage: Plugin = {
  name: "guest-page",
  enforce: "pre",
  transformIndexHtml: { order: "pre", handler: (html) => html.replace("main.tsx", "guest.tsx") },
  resolveId(source, importer) {
    if (source.startsWith("@tauri-apps/")) this.error(`${importer} brings Tauri to guests`);
  },
};

export default defineConfig(({ mode }) => ({
  base: "./",
  plugins: mode === "guest" ? [guestPage] : [],
  build: {
    emptyOutDir: true,
    // Nothing is inlined as a data: URL, so the content security policy can stay strict.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    target: ["chrome111", "firefox114", "safari16.4"],
  },
}));
