// How the web app stands. In the app, neither of these is ever set.

import { signal } from "@preact/signals";

/** The browser gives no storage, so matches last only as long as the page. */
export const keepsNothing = signal(false);

/** Starts the newer release that is waiting. */
export const update = signal<(() => void) | undefined>(undefined);
