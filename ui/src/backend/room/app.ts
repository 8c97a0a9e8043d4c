// The app's way into rooms. Its page has no network of its own: Rust holds the socket.

import { signal } from "@preact/signals";
import { commands, events, type Hosting } from "../../bindings";
import { clientFor, enterRoom } from ".";
import type { Dial } from "./connection";

/** The room that this app hosts. */
export const hosted = signal<Hosting | undefined>(undefined);

let links = 0;

const dialThroughRust =
  (address: string): Dial =>
  async (heard) => {
    const link = ++links;
    const unlisten = await events.roomHeard.listen(({ payload }) => {
      if (payload.link === link) heard(payload.message);
    });
    const close = () => {
      unlisten();
      commands.closeLink(link).catch(() => {});
    };
    await commands.openLink(link, address).catch((error) => {
      close();
      throw error;
    });
    // Commands may overtake one another, and messages must not.
    let latest: Promise<unknown> = Promise.resolve();
    return {
      send(message) {
        latest = latest.then(() => commands.sendOnLink(link, message)).catch(() => heard(null));
      },
      close,
    };
  };

/** It fails if the first attempt does. After that the connection mends itself. */
export async function joinRoom(url: string) {
  const token = url === hosted.peek()?.url ? hosted.peek()?.token : undefined;
  const client = clientFor(url, dialThroughRust(url), token);
  await client.connection.open();
  if (!client.connection.online.peek()) {
    client.connection.close();
    throw client.connection.fault.peek();
  }
  enterRoom(client);
}

function joinOwn(hosting: Hosting) {
  hosted.value = hosting;
  return joinRoom(hosting.url);
}

export const hostRoom = (address: string, port: number) =>
  commands.hostRoom(address, port).then(joinOwn);

/** The room outlives a reload of the page. */
export async function rejoinHosted() {
  const hosting = await commands.hosting();
  if (hosting) await joinOwn(hosting);
}

export async function stopHosting() {
  enterRoom();
  await commands.stopRoom();
  hosted.value = undefined;
}
