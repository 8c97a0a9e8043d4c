import { backend } from "./backend";
import type { Sound } from "./bindings";
import { preferences } from "./preferences";

/** Plays a sound, unless the player has switched them off. Gives a way to call off a late one. */
export function playSound(sound: Sound, delayMs = 0): () => void {
  const timer = setTimeout(() => preferences.sound.peek() && backend.playSound(sound), delayMs);
  return () => clearTimeout(timer);
}
