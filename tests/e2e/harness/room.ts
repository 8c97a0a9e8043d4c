// A headless room on loopback, and guests in separate browser contexts.

import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import type { RoomMessage, TableView } from "../../../ui/src/bindings";
import { HOME_NAME, PHONE } from "./chromium";
import { CLI, firstLine, freePort, ROOT, start, stop, until } from "./process";
import { NOTE_PRESSES, tapMove } from "./touch";

/** `sixfold serve`, with a database of its own. */
export class Server {
  private readonly folder = mkdtempSync(join(tmpdir(), "sixfold-room-"));
  private process?: ChildProcess;
  readonly address: string;
  readonly url: string;

  private constructor(
    port: number,
    private readonly flags: string[],
  ) {
    this.address = `127.0.0.1:${port}`;
    this.url = `http://${HOME_NAME}:${port}/`;
  }

  static async start(flags: string[] = []): Promise<Server> {
    const server = new Server(await freePort(), flags);
    await server.open();
    return server;
  }

  async open() {
    this.process = start(CLI, ["serve", "--listen", this.address, ...this.flags], {
      cwd: this.folder,
    });
    await firstLine(this.process);
  }

  async kill() {
    if (this.process?.kill("SIGKILL")) await once(this.process, "exit");
  }

  close() {
    if (this.process) stop(this.process);
    rmSync(this.folder, { recursive: true, force: true });
  }
}

/** A visitor with a browser profile of their own. */
export class Guest {
  /** Every view that the room has sent, in order. */
  readonly views: TableView[] = [];
  /** Script errors, and whatever the content security policy blocked. */
  readonly faults: string[] = [];

  private constructor(readonly page: Page) {
    page.setDefaultTimeout(60_000);
    page.on("pageerror", (error) => this.faults.push(String(error)));
    page.on("console", (line) => line.text().includes("Policy") && this.faults.push(line.text()));
    page.on("websocket", (socket) =>
      socket.on("framereceived", ({ payload }) => {
        const message = JSON.parse(String(payload)) as RoomMessage;
        if (message.type === "table" && message.view) this.views.push(message.view);
      }),
    );
  }

  static async arrive(browser: Browser, url: string, device: BrowserContextOptions = PHONE) {
    const guest = new Guest(await browser.newPage({ reducedMotion: "reduce", ...device }));
    await guest.page.addInitScript(NOTE_PRESSES);
    await guest.page.goto(url);
    return guest;
  }

  get view(): TableView {
    const view = this.views.at(-1);
    if (!view) throw new Error("No match has begun");
    return view;
  }

  /** Presses a button. A dialog's come first. */
  async press(name: string | RegExp) {
    const dialog = this.page.locator("dialog[open]");
    const scope = (await dialog.count()) > 0 ? dialog.last() : this.page;
    await scope.getByRole("button", { name }).first().click();
  }

  sees(text: string | RegExp) {
    return this.page.getByText(text).filter({ visible: true }).first().waitFor();
  }

  async rename(name: string) {
    await this.page.getByLabel("Your name").fill(name);
    await this.page.keyboard.press("Enter");
  }

  /** Opens a table from the list. `seats` names a choice for each army that is not as usual. */
  async openTable(armies: number, board: string, seats: Record<string, string> = {}) {
    await this.press("Open a table");
    await this.page.getByRole("radio", { name: String(armies), exact: true }).check();
    await this.page.locator(`[data-board="${board}"]`).click();
    for (const [army, who] of Object.entries(seats)) {
      await this.page.getByLabel(`Who plays ${army}`).selectOption(who);
    }
    await this.press("Open the table");
    await this.page.waitForURL(/#\/at\//);
  }

  async showsPlies(plies: number) {
    await this.page.locator(`[data-plies="${plies}"]`).waitFor({ state: "attached" });
  }

  /** Taps a piece and then its target, whether as a move or as a premove. */
  tapMove(from: string, to: string) {
    return tapMove(this.page, from, to);
  }

  /** Waits for the turn, and plays a move such as `e2 e4`. */
  async move(cells: string) {
    const [from = "", to = ""] = cells.split(" ");
    const { plies } = await until("the turn", () => this.view.canMove && this.view);
    await this.showsPlies(plies);
    await this.tapMove(from, to);
    await until(`${cells} to be played`, () => this.view.plies > plies);
  }

  screenshot(name: string) {
    return this.page.screenshot({ path: join(ROOT, "target/screenshots", `room-${name}.png`) });
  }
}
