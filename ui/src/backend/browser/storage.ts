/** A browser that refuses storage can still play, until the page is reloaded. */
export function storage(kind: "localStorage" | "sessionStorage"): Storage | undefined {
  try {
    return window[kind];
  } catch {
    return undefined;
  }
}
