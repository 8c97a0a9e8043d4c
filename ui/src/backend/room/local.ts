// The way into rooms from the app and the web app: joining any, and hosting one.

import { signal } from "@preact/signals";
import type { Hosting, Place } from "../../bindings";
import { preference } from "../../preferences";
import { platform, requests } from "../platform";
import { clientFor, enterRoom, room } from ".";
import type { RoomClient } from "./client";
import { collectMatches } from "./collecting";
import type { Dial } from "./connection";
import { followRoom, forgetRoom, type WayBack, wayBack } from "./remembering";

/** Time to read and answer the system's question about the local network. */
const CONSENT_MS = 30_000;
const OWN: Place = { type: "own" };

const hasReachedRoom = preference("hasReachedRoom", false);

/** The relay that this device's invitations name. Empty for the public ones. */
export const chosenRelay = preference("relay", "");

/** The room that this device hosts. */
export const hosted = signal<Hosting | undefined>(undefined);

/** It contacts nobody until its connection is opened. */
export function clientAt({ place, invitation }: WayBack, dial = platform.dial(place)): RoomClient {
  const client = clientFor(place, dial);
  client.invitation.value = invitation;
  collectMatches(client);
  return client;
}

export const readInvitation = (text: string) => requests.readInvitation(text);

/** A device is in one room at a time, and hosts no other meanwhile. */
export async function moveTo(client: RoomClient) {
  if (client.place.type !== "own" && hosted.peek()) await stopHosting();
  forgetRoom();
  enterRoom(client);
}

/** It fails if the first attempt does. After that the connection mends itself. */
async function join(place: Place, consentMs = 0) {
  const client = clientAt({ place });
  await client.connection.open();
  const givenUp = new Promise((resolve) => setTimeout(resolve, consentMs));
  await Promise.race([client.connection.whenOnline(), givenUp]);
  if (!client.connection.online.peek()) {
    client.connection.close();
    throw client.connection.fault.peek();
  }
  await moveTo(client);
  return client;
}

export async function joinAddress(url: string) {
  const awaitsConsent = (await platform.askForNetwork?.()) && !hasReachedRoom.peek();
  await join({ type: "address", url }, awaitsConsent ? CONSENT_MS : 0);
  hasReachedRoom.value = true;
}

export function leaveRoom() {
  enterRoom();
  forgetRoom();
}

async function joinOwn(hosting: Hosting): Promise<RoomClient> {
  hosted.value = hosting;
  const present = room.peek();
  const client = present?.place.type === "own" ? present : await join(OWN);
  client.pageUrl.value = hosting.url ?? undefined;
  return client;
}

const startInviting = () => platform.hosting.invite(chosenRelay.peek() || null);

/** Opens this device's room to invited friends. Only now is a relay contacted. */
export const inviteFriends = () => startInviting().then(joinOwn);

export const canHostOnNetwork = () => platform.hosting.network !== undefined;

export const networks = async () => (await platform.hosting.network?.list()) ?? [];

export async function hostOnNetwork(address: string, port: number) {
  await platform.askForNetwork?.();
  await platform.hosting.network?.open(address, port).then(joinOwn);
}

/** After a restart the room must be opened again first. If that fails, it is the connection's fault. */
const dialOwn: Dial = async (heard) => {
  hosted.value ??= await startInviting();
  return platform.dial(OWN)(heard);
};

/** The page is in its room again, so that a seat there is not forgotten. */
export function returnToRoom(hosting: Hosting | null) {
  hosted.value = hosting ?? undefined;
  const way = hosted.peek() ? { place: OWN } : wayBack();
  followRoom();
  if (!way) return;
  const client = clientAt(way, way.place.type === "own" ? dialOwn : undefined);
  client.pageUrl.value ??= hosted.peek()?.url ?? undefined;
  enterRoom(client);
  void client.connection.open();
}

export async function stopHosting() {
  leaveRoom();
  await platform.hosting.stop();
  hosted.value = undefined;
}
