import type { ChildProcess } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { Builder, By, type WebDriver, type WebElement } from "selenium-webdriver";
import { Core } from "./core";
import { Desktop } from "./desktop";
import { APP, childrenOf, freePort, ROOT, start, stop, until } from "./process";

export interface LaunchOptions {
  /** Another program than the one under test. */
  binary?: string;
  /** The app's command line. */
  args?: string[];
  /** A desktop prepared by the test. The app closes it. */
  desktop?: Desktop;
}

interface Session {
  server: ChildProcess;
  driver: WebDriver;
  launchedAt: number;
}

const appWith = (args: string[], binary = APP) => ({
  browserName: "wry",
  "webkitgtk:browserOptions": { binary, args },
});

async function openSession(desktop: Desktop, program: object, page?: string): Promise<Session> {
  const port = await freePort();
  const server = start("WebKitWebDriver", [`--port=${port}`], {
    cwd: desktop.home,
    env: { ...desktop.env, TAURI_WEBVIEW_AUTOMATION: "true" },
    stdio: process.env.SIXFOLD_E2E_VERBOSE ? "inherit" : "ignore",
  });
  const url = `http://127.0.0.1:${port}`;
  await until("WebKitWebDriver", async () => (await fetch(`${url}/status`)).ok);
  const launchedAt = Date.now();
  const driver = await new Builder().usingServer(url).withCapabilities(program).build();
  if (page) await driver.get(page);
  await until("the first screen", () => driver.findElement(By.css("main")));
  return { server, driver, launchedAt };
}

/** The real app in a real window, driven through WebDriver. */
export class App extends Core {
  private constructor(
    readonly desktop: Desktop,
    private session: Session,
  ) {
    super();
  }

  static async launch(options: LaunchOptions = {}): Promise<App> {
    const desktop = options.desktop ?? (await Desktop.start());
    return new App(
      desktop,
      await openSession(desktop, appWith(options.args ?? [], options.binary)),
    );
  }

  /** WebKitGTK's own small browser at a page, in place of the app. It has no commands to invoke. */
  static async browse(page: string): Promise<App> {
    const desktop = await Desktop.start();
    return new App(desktop, await openSession(desktop, { browserName: "MiniBrowser" }, page));
  }

  get driver(): WebDriver {
    return this.session.driver;
  }

  get launchedAt(): number {
    return this.session.launchedAt;
  }

  get pid(): number {
    const [pid] = childrenOf(this.session.server.pid ?? 0);
    if (pid === undefined) throw new Error("The app is not running");
    return pid;
  }

  /** Waits for an element. */
  find(css: string): Promise<WebElement> {
    return until(css, () => this.driver.findElement(By.css(css)));
  }

  async count(css: string): Promise<number> {
    return (await this.driver.findElements(By.css(css))).length;
  }

  /** The visible text of the first match, or "" if there is none. */
  text(css = "body"): Promise<string> {
    return this.driver.executeScript(
      "return document.querySelector(arguments[0])?.innerText ?? ''",
      css,
    );
  }

  /** Clicks an element, as soon as it is there to be clicked. */
  async click(css: string): Promise<void> {
    await until(`a click on ${css}`, () =>
      this.driver
        .findElement(By.css(css))
        .click()
        .then(() => true),
    );
  }

  /** Clicks the enabled button, link or label whose name begins with `name`. A dialog's come first. */
  async press(name: string): Promise<void> {
    const script = `
      const scope = document.querySelector("dialog[open]") ?? document;
      const nameOf = (it) => (it.getAttribute("aria-label") ?? it.innerText).trim();
      const controls = [...scope.querySelectorAll("button:enabled, a, label, summary")];
      return controls.find((it) => nameOf(it) === arguments[0])
        ?? controls.find((it) => nameOf(it).startsWith(arguments[0]));`;
    await until(`a control named "${name}"`, async () => {
      const control = await this.driver.executeScript<WebElement | null>(script, name);
      await control?.click();
      return control;
    });
  }

  run<T>(expression: string): Promise<T> {
    return this.driver.executeScript(`
      const { invoke, transformCallback } = window.__TAURI_INTERNALS__;
      const onNews = (hear) => {
        const handler = transformCallback(({ payload }) => hear(payload));
        return invoke("plugin:event|listen", { event: "news-came", target: { kind: "Any" }, handler });
      };
      return ${expression}`);
  }

  async hold(text: string): Promise<number> {
    const file = await this.invoke<number>("hold_file", { name: "stock" });
    await this.invoke("hold_bytes", { base64: Buffer.from(text).toString("base64") });
    return file;
  }

  async invoke<T>(command: string, args: object = {}): Promise<T> {
    const script = `
      const [command, args, done] = arguments;
      window.__TAURI_INTERNALS__.invoke(command, JSON.parse(args))
        .then((value) => done(JSON.stringify({ value })), (refusal) => done(JSON.stringify({ refusal })));`;
    const reply = await this.driver.executeAsyncScript<string>(
      script,
      command,
      JSON.stringify(args),
    );
    const { value, refusal } = JSON.parse(reply) as { value: T; refusal?: unknown };
    if (refusal !== undefined) throw new Error(`${command}: ${JSON.stringify(refusal)}`);
    return value;
  }

  async resize(width: number, height: number): Promise<void> {
    await this.driver.manage().window().setRect({ width, height });
  }

  /** Saves a PNG. A relative path is taken from target/screenshots. */
  async screenshot(path: string): Promise<void> {
    const file = resolve(join(ROOT, "target/screenshots"), path);
    mkdirSync(dirname(file), { recursive: true });
    // Without compositing the driver waits for the next paint, which a still page never makes.
    await this.driver.executeScript(`
      const pixel = document.body.appendChild(document.createElement("i"));
      pixel.style.cssText = "position: fixed; inset: 0; width: 1px; height: 1px";
      let shade = 0;
      const timer = setInterval(() => (pixel.style.background = "#0000000" + (1 + (shade ^= 1))), 100);
      window.stopPainting = () => { clearInterval(timer); pixel.remove(); };`);
    writeFileSync(file, await this.driver.takeScreenshot(), "base64");
    await this.driver.executeScript("stopPainting()");
  }

  /** Ends the app with SIGKILL, and opens it again on the same data. */
  async killAndRestart(args: string[] = []): Promise<void> {
    process.kill(this.pid, "SIGKILL");
    await this.restart(args);
  }

  /** Waits for the app to end, and opens it again on the same data. */
  async restart(args: string[] = []): Promise<void> {
    await until("the app to end", () => childrenOf(this.session.server.pid ?? 0).length === 0);
    stop(this.session.server);
    this.session = await openSession(this.desktop, appWith(args));
  }

  close(): void {
    stop(this.session.server);
    this.desktop.close();
  }
}
