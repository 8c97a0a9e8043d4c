import { type ChildProcess, execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { firstLine, start, stop, until } from "./process";

export interface DesktopOptions {
  /** GTK's setting, which the page also hears as a wish for reduced motion. */
  animations?: boolean;
}

/** A display, a session bus and a home of its own, so that a test meets nothing of the user's. */
export class Desktop {
  private constructor(
    readonly home: string,
    readonly env: NodeJS.ProcessEnv,
    private readonly servers: ChildProcess[],
  ) {}

  static async start({ animations = true }: DesktopOptions = {}): Promise<Desktop> {
    const home = mkdtempSync(join(tmpdir(), "sixfold-e2e-"));
    const gtk = join(home, "config/gtk-3.0");
    mkdirSync(gtk, { recursive: true });
    writeFileSync(join(gtk, "settings.ini"), `[Settings]\ngtk-enable-animations=${animations}\n`);
    const display = start(
      "Xvfb",
      "-displayfd 1 -nolisten tcp -noreset -screen 0 1920x1200x24".split(" "),
    );
    const busConfig = join(import.meta.dirname, "session-bus.conf");
    const bus = start("dbus-daemon", ["--nofork", "--print-address", "--config-file", busConfig]);
    const [screen, address] = await Promise.all([firstLine(display), firstLine(bus)]);
    const env = {
      ...process.env,
      DISPLAY: `:${screen}`,
      GDK_BACKEND: "x11",
      NO_AT_BRIDGE: "1",
      DBUS_SESSION_BUS_ADDRESS: address,
      XDG_DATA_HOME: join(home, "data"),
      XDG_CONFIG_HOME: join(home, "config"),
      XDG_CACHE_HOME: join(home, "cache"),
    };
    return new Desktop(home, env, [display, bus]);
  }

  /** Where the app keeps its matches, preferences and log. */
  get dataDir(): string {
    return join(this.home, "data/app.sixfold.chess");
  }

  /** Presses keys at the display, where native menus hear them: "ctrl+n". */
  pressKeys(keys: string): void {
    // With no window manager, the keyboard goes to the window under the pointer.
    this.xdotool("mousemove", "700", "500", "key", keys);
  }

  /** Waits for a native window whose title fits the pattern, and gives it the keyboard. */
  async focus(title: string): Promise<void> {
    const id = await until(`a window named ${title}`, () => this.windows(title)[0]);
    this.xdotool("mousemove", "--window", id, "300", "100", "windowfocus", "--sync", id);
  }

  windows(title: string): string[] {
    const words = ["search", "--onlyvisible", "--name", title];
    return (
      spawnSync("xdotool", words, { env: this.env, encoding: "utf8" }).stdout.match(/\d+/g) ?? []
    );
  }

  xdotool(...words: string[]): string {
    return execFileSync("xdotool", words, { env: this.env, encoding: "utf8", stdio: "pipe" });
  }

  close(): void {
    this.servers.forEach(stop);
    rmSync(this.home, { recursive: true, force: true, maxRetries: 10 });
  }
}
