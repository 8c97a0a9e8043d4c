// The way into rooms from the app and the web app: joining any, and hosting one.

import { signal } from "@preact/signals";
import type { Hosting } from "../../bindings";
import { platform } from "../platform";
import { clientFor, enterRoom } from ".";

/** The room that this app hosts. */
export const hosted = signal<Hosting | undefined>(undefined);

/** It fails if the first attempt does. After that the connection mends itself. */
export async function joinRoom(url: string) {
  const token = url === hosted.peek()?.url ? hosted.peek()?.token : undefined;
  const client = clientFor(url, platform.dial(url), token);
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

export const canHost = () => platform.hosting !== undefined;

export const networks = async () => (await platform.hosting?.networks()) ?? [];

export const hostRoom = async (address: string, port: number) =>
  platform.hosting?.start(address, port).then(joinOwn);

/** The room outlives a reload of the page. */
export async function rejoinHosted() {
  const hosting = await platform.hosting?.current();
  if (hosting) await joinOwn(hosting);
}

export async function stopHosting() {
  enterRoom();
  await platform.hosting?.stop();
  hosted.value = undefined;
}
