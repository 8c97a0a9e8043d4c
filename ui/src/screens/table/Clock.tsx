import { useEffect, useReducer } from "preact/hooks";
import type { TableState } from "../../backend/table";
import { clockText, isLow, untilNextDigit } from "./time";

/** An army's time as it reads now. Rust keeps the time; this counts on from its last view. */
function useClock({ clock, arrived }: TableState, army: number) {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const running = clock?.running === army;
  const spent = running ? performance.now() - arrived : 0;
  const left = Math.max(0, (clock?.left[army - 1] ?? 0) - spent);
  useEffect(() => {
    const timer = running && left > 0 ? setTimeout(redraw, untilNextDigit(left)) : undefined;
    return () => clearTimeout(timer);
  });
  const control = clock?.controls[army - 1];
  if (!control) return undefined;
  const classes = `clock${running ? " running" : ""}${isLow(left, control) ? " low" : ""}`;
  return { text: clockText(left), classes };
}

export function Clock({ state, army }: { state: TableState; army: number }) {
  const reading = useClock(state, army);
  if (!state.clock || (state.seats.length > 2 && !state.scene.active.includes(army))) return null;
  // It keeps the rows' bars one length, so that they can be compared.
  if (!reading) return <span class="clock none" />;
  return (
    <span class={reading.classes} role="timer" data-clock={army}>
      {reading.text}
    </span>
  );
}
