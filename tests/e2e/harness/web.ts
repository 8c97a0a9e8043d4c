import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { type BrowserContext, type BrowserContextOptions, chromium } from "playwright-core";
import { chromiumOptions } from "./chromium";
import { Core } from "./core";
import { childrenOf, ROOT, until } from "./process";
import { Site, WEB } from "./site";
import { NOTE_PRESSES, tapMove } from "./touch";

/** Runs before the page, and gives the tests a line of their own to the service's worker. */
const LISTEN_IN = `{
  const [awaited, hearers] = [new Map(), []];
  window.onNews = async (hear) => void hearers.push(hear);
  let [service, nextId] = [undefined, -1];
  window.Worker = class extends Worker {
    constructor(url, options) {
      super(url, options);
      if (String(url).includes("/service-")) service = this;
      this.addEventListener("message", ({ data }) => {
        // The page hears it first.
        if (data.news) for (const hear of hearers) setTimeout(hear, 0, JSON.parse(data.news));
        else awaited.get(data.id)?.(data);
      });
    }
  };
  const ask = (order) => new Promise((resolve, reject) => {
    const id = nextId--;
    awaited.set(id, ({ value, fault }) => (fault ? reject(new Error(fault)) : resolve(value)));
    service.postMessage({ id, order });
  });
  window.invoke = (name, args = {}) =>
    ask({ type: "request", name, json: JSON.stringify(args) }).then(JSON.parse);
  window.hold = (text) => ask({ type: "hold", name: "stock", blob: new Blob([text]) });
}`;

interface Browser {
  context: BrowserContext;
  pid: number;
}

async function launch(profile: string, options: BrowserContextOptions): Promise<Browser> {
  const before = childrenOf(process.pid);
  const context = await chromium.launchPersistentContext(profile, {
    ...chromiumOptions(),
    viewport: { width: 1280, height: 800 },
    reducedMotion: "reduce",
    ...options,
  });
  const pid = childrenOf(process.pid).find((child) => !before.includes(child));
  if (!pid) throw new Error("Chromium's process cannot be found");
  context.setDefaultTimeout(60_000);
  await context.addInitScript(LISTEN_IN);
  await context.addInitScript(NOTE_PRESSES);
  return { context, pid };
}

/** The web app in a Chromium with a profile of its own, served by a static host of its own. */
export class WebApp extends Core {
  page!: Page;
  /** Script errors, and whatever the content security policy blocked. */
  readonly faults: string[] = [];

  private constructor(
    readonly site: Site,
    private readonly profile: string,
    private readonly options: BrowserContextOptions,
    private browser: Browser,
  ) {
    super();
  }

  static async open(options: BrowserContextOptions = {}, files = WEB): Promise<WebApp> {
    const profile = mkdtempSync(join(tmpdir(), "sixfold-web-"));
    const web = new WebApp(await Site.start(), profile, options, await launch(profile, options));
    web.site.files = files;
    await web.visit();
    return web;
  }

  get context(): BrowserContext {
    return this.browser.context;
  }

  /** Opens the game in the browser's first tab, and waits for Home. */
  async visit(url = this.site.url) {
    const page = this.context.pages()[0] ?? (await this.context.newPage());
    if (page !== this.page) {
      page.on("pageerror", (error) => this.faults.push(String(error)));
      page.on("console", (line) => line.text().includes("Policy") && this.faults.push(line.text()));
    }
    this.page = page;
    await page.goto(url);
    await page.waitForSelector(".doors");
  }

  /** Waits until all of the release is stored. */
  async isInstalled() {
    const controlled = "navigator.serviceWorker.controller?.state === 'activated'";
    await until("the service worker", () => this.page.evaluate<boolean>(controlled));
  }

  invoke<T>(name: string, args: object = {}): Promise<T> {
    return this.page.evaluate(`invoke(${JSON.stringify(name)}, ${JSON.stringify(args)})`);
  }

  hold(text: string): Promise<number> {
    return this.page.evaluate(`hold(${JSON.stringify(text)})`);
  }

  run<T>(expression: string): Promise<T> {
    return this.page.evaluate(expression);
  }

  press(name: string | RegExp) {
    return this.page.getByRole("button", { name }).last().click();
  }

  /** Unfolds the board's tools at a table, and presses one. */
  async fromView(name: string) {
    await this.press(/^View$/);
    await this.page.locator(".board-tools").getByRole("button", { name }).click();
    await this.page.keyboard.press("Escape");
  }

  sees(text: string | RegExp) {
    return this.page.getByText(text).filter({ visible: true }).first().waitFor();
  }

  showsPlies(plies: number) {
    return this.page.waitForSelector(`[data-plies="${plies}"]`, { state: "attached" });
  }

  async tapMove(from: string, to: string) {
    await this.page.waitForSelector(`.ready[data-cell="${from}"]`, { state: "attached" });
    await tapMove(this.page, from, to);
  }

  /** The bytes of the file that pressing a button downloads. */
  async downloadBy(name: string | RegExp): Promise<Buffer> {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(name)]);
    return Buffer.concat(await (await download.createReadStream()).toArray());
  }

  screenshot(name: string) {
    return this.page.screenshot({ path: join(ROOT, "target/screenshots", `web-${name}.png`) });
  }

  /** Ends all of the browser's processes with SIGKILL, and opens the game on the same profile. */
  async killAndRestart() {
    const closed = this.context.waitForEvent("close");
    process.kill(-this.browser.pid, "SIGKILL");
    await closed;
    await until("Chromium to end", () => !childrenOf(process.pid).includes(this.browser.pid));
    this.browser = await launch(this.profile, this.options);
    await this.visit();
  }

  /** Unlike a kill, this lets Chromium write `localStorage`, which it does only once a minute. */
  async restart() {
    await this.context.close();
    this.browser = await launch(this.profile, this.options);
    await this.visit();
  }

  async close() {
    await this.context.close();
    this.site.close();
    rmSync(this.profile, { recursive: true, force: true, maxRetries: 10 });
  }
}
