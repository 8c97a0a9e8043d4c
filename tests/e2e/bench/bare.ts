// A Chromium with no DevTools attached. They would log each time that the AI asks whether to stop.

import { cpSync, mkdtempSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { Site, start, stop, WEB } from "../harness";
import { chromiumOptions } from "../harness/chromium";

const FLAGS = `--headless --enable-logging=stderr --no-first-run --disable-background-networking
  --disable-component-update --disable-sync`.split(/\s+/);

/** Evaluates expressions one after another, in a page beside the web app's files. */
export async function evaluateBare<T>(expressions: string[]): Promise<T[]> {
  const [site, folder] = [await Site.start(), mkdtempSync(join(tmpdir(), "sixfold-bare-"))];
  site.files = join(folder, "site");
  cpSync(WEB, site.files, { recursive: true });
  const values = `[${expressions.map((expression) => `await ${expression}`)}]`;
  const script = `console.log("VALUES" + JSON.stringify(${values}) + "END")`;
  writeFileSync(join(site.files, "index.html"), `<script type="module">${script}</script>`);
  const { executablePath = "", args = [] } = chromiumOptions();
  const asRoot = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
  const flags = [...args, ...FLAGS, ...asRoot, `--user-data-dir=${join(folder, "profile")}`];
  const browser = start(executablePath, [...flags, site.url], { stdio: "pipe" });
  try {
    for await (const line of createInterface(browser.stderr ?? process.stdin)) {
      const json = /VALUES(.*)END/.exec(line)?.[1];
      if (json) return JSON.parse(json);
    }
    throw new Error("Chromium ended without an answer");
  } finally {
    stop(browser);
    site.close();
    await rm(folder, { recursive: true, force: true, maxRetries: 10 });
  }
}
