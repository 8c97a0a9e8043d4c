import { players } from "../../backend/players";
import type { Challenge } from "../../bindings";
import { setHelped } from "../../preferences";

/** The challenger has the first seat. */
const SEAT = 1;

/** Starts a match against a character, with the player's help as their profile has it. */
export async function startChallenge(player: string, challenge: Challenge) {
  const { settings } = await players.one(player);
  setHelped(SEAT, settings.help);
  await players.challenge(settings.name, challenge);
}
