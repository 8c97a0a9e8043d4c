import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import type { App } from "./app";
import { bridge } from "./bridge";
import { findProgram, ROOT } from "./process";

export function launchChromium(args: string[] = []): Promise<Browser> {
  return chromium.launch({
    executablePath: findProgram("chromium", "chromium-browser", "google-chrome"),
    args: ["--disable-gpu", "--disable-quic", ...args],
  });
}

export interface MirrorOptions extends BrowserContextOptions {
  /** The address of a Vite dev server. Without it, `ui/` is built as it stands. */
  url?: string;
}

/**
 * The front end in Chromium, talking to the Rust side of the real app. WebKit's driver turns touch
 * into mouse events, so touch is tested here. Close it with `page.context().browser()?.close()`.
 */
export async function mirrorInChromium(
  app: App,
  { url, ...options }: MirrorOptions = {},
): Promise<Page> {
  const browser = await launchChromium();
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, ...options });
  await bridge(app, page);
  await page.goto(url ?? (await serveBuild(page, join(app.desktop.home, "ui"))));
  return page;
}

async function serveBuild(page: Page, folder: string): Promise<string> {
  const origin = "http://sixfold.localhost";
  execFileSync("npm", ["run", "build", "--", "--emptyOutDir", "--outDir", folder], {
    cwd: join(ROOT, "ui"),
    env: { ...process.env, NODE_ENV: "production" },
  });
  await page.route(`${origin}/**`, (route) => {
    const { pathname } = new URL(route.request().url());
    const path = join(folder, pathname === "/" ? "index.html" : pathname);
    return route.fulfill({ path }).catch(() => route.fulfill({ status: 404 }));
  });
  return origin;
}
