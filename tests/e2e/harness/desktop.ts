import { type ChildProcess, execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { firstLine, start, stop } from "./process";

/** A display, a session bus and a home of its own, so that a test meets nothing of the user's. */
export class Desktop {
  private constructor(
    readonly home: string,
    readonly env: NodeJS.ProcessEnv,
    private readonly servers: ChildProcess[],
  ) {}

  static async start(): Promise<Desktop> {
    const home = mkdtempSync(join(tmpdir(), "sixfold-e2e-"));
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
    execFileSync("xdotool", ["mousemove", "700", "500", "key", keys], { env: this.env });
  }

  close(): void {
    this.servers.forEach(stop);
    rmSync(this.home, { recursive: true, force: true, maxRetries: 10 });
  }
}
