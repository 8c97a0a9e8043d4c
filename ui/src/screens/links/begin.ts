import { links } from "../../backend/links";
import type { Start } from "../../bindings";
import { followSeats } from "../players/begin";

/** Starts a match in which the friends play those armies on their own devices. It has no clock. */
export async function beginByLinks(start: Start, friends: number[]) {
  await links.start(start, friends);
  await followSeats();
}
