const LOCK = "sixfold-chess";
/** After a reload, the page before this one takes a moment to let go. */
const LETTING_GO_MS = 1500;

/** Waits to be the only page with the game open, and stays so until it closes. */
export function takeTurn(onWaiting: () => void): Promise<void> {
  // Without locks there is no private file system either, and so nothing to share.
  if (!navigator.locks) return Promise.resolve();
  return new Promise((resolve) => {
    let waited = false;
    const timer = setTimeout(() => {
      waited = true;
      onWaiting();
    }, LETTING_GO_MS);
    const hold = () => {
      clearTimeout(timer);
      // The other page may have moved on to a newer release meanwhile.
      if (waited) location.reload();
      else resolve();
      return new Promise(() => {});
    };
    // A browser that refuses this site all storage refuses locks as well.
    navigator.locks.request(LOCK, hold).catch(hold);
  });
}
