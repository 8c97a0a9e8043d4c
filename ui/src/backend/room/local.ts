// The way into rooms from the app and the web app: joining any, and hosting one.

import { signal } from "@preact/signals";
import type { Hosting } from "../../bindings";
import { preference } from "../../preferences";
import { storage } from "../browser/storage";
import { platform } from "../platform";
import { clientFor, enterRoom, room } from ".";
import { keepMatches } from "./keepsakes";

/** Time to read and answer the system's question about the local network. */
const CONSENT_MS = 30_000;
/** The tab's note of the room that it is in, which outlives a reload. */
const JOINED = "sixfold.room";

const hasReachedRoom = preference("hasReachedRoom", false);

/** The room that this app hosts. */
export const hosted = signal<Hosting | undefined>(undefined);

function clientAt(url: string) {
  const token = url === hosted.peek()?.url ? hosted.peek()?.token : undefined;
  const client = clientFor(url, platform.dial(url), token);
  if (!token) keepMatches(client);
  return client;
}

/** It fails if the first attempt does. After that the connection mends itself. */
export async function joinRoom(url: string) {
  const awaitsConsent = (await platform.askForNetwork?.()) && !hasReachedRoom.peek();
  const client = clientAt(url);
  await client.connection.open();
  if (awaitsConsent) {
    const givenUp = new Promise((resolve) => setTimeout(resolve, CONSENT_MS));
    await Promise.race([client.connection.whenOnline(), givenUp]);
  }
  if (!client.connection.online.peek()) {
    client.connection.close();
    throw client.connection.fault.peek();
  }
  if (url !== hosted.peek()?.url) hasReachedRoom.value = true;
  enterRoom(client);
  storage("sessionStorage")?.setItem(JOINED, url);
}

export function leaveRoom() {
  enterRoom();
  storage("sessionStorage")?.removeItem(JOINED);
}

function joinOwn(hosting: Hosting) {
  hosted.value = hosting;
  return joinRoom(hosting.url);
}

export const canHost = () => platform.hosting !== undefined;

export const networks = async () => (await platform.hosting?.networks()) ?? [];

export const hostRoom = async (address: string, port: number) =>
  platform.hosting?.start(address, port).then(joinOwn);

/** After a reload the page is in its room again, so that a seat there is not forgotten. */
export async function returnToRoom() {
  hosted.value = (await platform.hosting?.current()) ?? undefined;
  const url = hosted.peek()?.url ?? storage("sessionStorage")?.getItem(JOINED);
  if (!url) return;
  enterRoom(clientAt(url));
  void room.peek()?.connection.open();
}

export async function stopHosting() {
  leaveRoom();
  await platform.hosting?.stop();
  hosted.value = undefined;
}
