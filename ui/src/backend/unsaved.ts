// The matches that could not be saved yet.

import { signal } from "@preact/signals";
import { onNews, platform, requests } from "./platform";

/** How many there are, the open one included. */
export const unsavedMatches = signal(0);

/** `onEndingHeld` is called when the player tries to close the app while there are any. */
export async function followUnsaved(onEndingHeld: () => void) {
  onNews("unsaved", ({ matches }) => {
    unsavedMatches.value = matches;
  });
  onNews("ending-held", onEndingHeld);
  unsavedMatches.value = await requests.unsavedMatches();
}

export const unsavedPgn = requests.unsavedPgn;

export const endAnyway = () => platform.end?.();
