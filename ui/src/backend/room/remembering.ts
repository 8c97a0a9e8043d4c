// Which room to go back to: after a reload, and after a restart while a table there is waiting.

import { effect } from "@preact/signals";
import type { Place, TableSummary } from "../../bindings";
import { preference } from "../../preferences";
import { storage } from "../browser/storage";
import { room } from ".";

/** The tab's note of the room that it is in, which outlives a reload. */
const JOINED = "sixfold.place";
/** A room that has not answered for a week is no longer called. */
const KEPT_MS = 7 * 24 * 60 * 60 * 1000;

export interface WayBack {
  place: Place;
  /** The text of the invitation that led there. */
  invitation?: string;
}

interface Remembered extends WayBack {
  tables: string[];
  /** When the room was last heard. */
  at: number;
}

function isRemembered(saved: unknown) {
  const { place, tables, at } = (saved ?? {}) as Partial<Remembered>;
  return typeof place?.type === "string" && Array.isArray(tables) && typeof at === "number";
}

const remembered = preference<Remembered | null>("openRoom", null, isRemembered);

export function wayBack(): WayBack | undefined {
  const inThisTab = storage("sessionStorage")?.getItem(JOINED);
  if (inThisTab) return JSON.parse(inThisTab);
  const saved = remembered.peek();
  return saved && Date.now() - saved.at < KEPT_MS ? saved : undefined;
}

export function forgetRoom() {
  storage("sessionStorage")?.removeItem(JOINED);
  remembered.value = null;
}

/** A host stays for an ended match too, which a guest may have yet to collect. */
const holds = ({ type }: Place, { creator, seats, phase }: TableSummary) =>
  (creator || seats.some((seat) => seat.type === "guest" && seat.yours)) &&
  (phase !== "ended" || type === "own");

export function followRoom() {
  effect(() => {
    const client = room.value;
    // A room on a home network is opened only by its host's own hand.
    if (!client || (client.place.type === "own" && !client.relay.value)) return;
    const { place } = client;
    const way = { place, invitation: place.type === "own" ? undefined : client.invitation.value };
    storage("sessionStorage")?.setItem(JOINED, JSON.stringify(way));
    const [listed, watched] = [client.tables.value, client.watched?.status.summary];
    const seen = listed ?? (watched && [watched]);
    if (!seen) return;
    const before = remembered.peek();
    const unseen = (listed ? [] : (before?.tables ?? [])).filter((id) => id !== watched?.id);
    const tables = [...unseen, ...seen.filter((it) => holds(place, it)).map(({ id }) => id)].sort();
    // Whole days, or each move would be a write.
    const next = tables.length > 0 ? { ...way, tables, at: new Date().setHours(0, 0, 0, 0) } : null;
    if (JSON.stringify(next) !== JSON.stringify(before)) remembered.value = next;
  });
}
