import { useLayoutEffect, useRef } from "preact/hooks";

const TIGHTEST = 2;
/** Tall letters reach this far out of their line without being cut. */
const SLACK_PX = 3;

const overflows = (part: Element) =>
  part.scrollWidth > part.clientWidth || part.scrollHeight > part.clientHeight + SLACK_PX;

/**
 * For a box of fixed size with words of any length. Its `data-fit` rises from 0 until none of its
 * `parts` overflows, and the style sheet says what each step gives up.
 */
export function useFit<Box extends HTMLElement>(parts: string) {
  const box = useRef<Box>(null);
  const fitted = useRef<string | null>(null);
  const fit = () => {
    const element = box.current;
    if (!element) return;
    for (let step = 0; step <= TIGHTEST; step++) {
      element.dataset.fit = String(step);
      if (![...element.querySelectorAll(parts)].some(overflows)) return;
    }
  };
  // Measuring forces a layout, so it is done only for new words or a new size.
  useLayoutEffect(() => {
    const words = box.current?.textContent ?? null;
    if (fitted.current !== null && words !== fitted.current) fit();
    fitted.current = words;
  });
  useLayoutEffect(() => {
    const watcher = new ResizeObserver(fit);
    if (box.current) watcher.observe(box.current);
    return () => watcher.disconnect();
  }, []);
  return box;
}
