import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { firstLine, freePort, ROOT, start, stop } from "./process";

const PROGRAM = process.env.SIXFOLD_RELAY ?? join(ROOT, "target/debug/examples/loopback_relay");

/** An iroh relay on loopback. A test names it before anything makes an invitation. */
export class Relay {
  private process?: ChildProcess;
  readonly url: string;

  private constructor(private readonly port: number) {
    this.url = `http://127.0.0.1:${port}/`;
  }

  static async start(): Promise<Relay> {
    const relay = new Relay(await freePort());
    await relay.open();
    return relay;
  }

  async open() {
    this.process = start(PROGRAM, [String(this.port)]);
    await firstLine(this.process);
  }

  async kill() {
    if (this.process?.kill("SIGKILL")) await once(this.process, "exit");
  }

  close() {
    if (this.process) stop(this.process);
  }
}
