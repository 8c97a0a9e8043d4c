// How the web app stands. In the app, none of these is ever set.

import { signal } from "@preact/signals";

/** Why files that the browser has cannot be opened. */
export type StorageTrouble = "in-use" | "full" | "refused";

/** The browser gives no storage, so matches last only as long as the page. */
export const keepsNothing = signal(false);

/** Starts the newer release that is waiting. */
export const update = signal<(() => void) | undefined>(undefined);

/** There are matches or players, and the browser has not agreed to keep them. */
export const mayBeErased = signal<"when-unused" | "when-full" | undefined>(undefined);

/** A file that waits for a tap. `answer` must be called while that is being handled. */
export const readyFile = signal<{ name: string; answer(wanted: boolean): void } | undefined>(
  undefined,
);
