import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";

/**
 * Draws a change to its children only once the page has been painted, so that a move is on the
 * board without waiting for the rest. Until then Preact is handed the elements that it has
 * already, and skips them.
 */
export function AfterPaint({ children }: { children: ComponentChildren }) {
  const [painted, setPainted] = useState({ children });
  useEffect(() => {
    if (painted.children !== children) setPainted({ children });
  }, [children]);
  return painted.children;
}
