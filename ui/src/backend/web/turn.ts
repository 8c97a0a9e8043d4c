// One page at a time has the game. A page that is left may be kept for Back with all that it
// holds, so it lets go as it is left, and starts afresh if it is shown again.

import { keepsNothing } from "../keeping";

const LOCK = "sixfold-chess";
/** After a reload, the page before this one takes a moment to let go. */
const LETTING_GO_MS = 1500;

const turn = new AbortController();

/** `letGo` is called when the page is left, or at once if it has been. */
export function whenTurnEnds(letGo: () => void) {
  if (turn.signal.aborted) letGo();
  else turn.signal.addEventListener("abort", letGo);
}

function endTurnOnLeaving() {
  // Matches that are only in memory block no other page, and must be there after Back.
  addEventListener("pagehide", () => keepsNothing.peek() || turn.abort());
  addEventListener("pageshow", () => turn.signal.aborted && location.reload());
}

/** Waits to be the only page with the game open. */
export function takeTurn(onWaiting: () => void): Promise<void> {
  endTurnOnLeaving();
  // Without locks there is no private file system either, and so nothing to share.
  if (!navigator.locks) return Promise.resolve();
  return new Promise((resolve) => {
    let waited = false;
    const timer = setTimeout(() => {
      waited = true;
      onWaiting();
    }, LETTING_GO_MS);
    whenTurnEnds(() => clearTimeout(timer));
    const hold = () => {
      if (turn.signal.aborted) return undefined;
      clearTimeout(timer);
      // The other page may have moved on to a newer release meanwhile.
      if (waited) location.reload();
      else resolve();
      return new Promise<void>((release) => {
        whenTurnEnds(release);
        keepsNothing.subscribe((inMemory) => inMemory && release());
      });
    };
    // A browser that refuses this site all storage refuses locks as well.
    navigator.locks.request(LOCK, { signal: turn.signal }, hold).catch(hold);
  });
}
