// The arithmetic of a replay's steps: which lines they show, and the shapes of the chart.

import type { HistoryEntry, ReplayStep, ReplayView } from "../../bindings";

/** The chart's height in its own units. Its width is the number of the last step. */
export const CHART_HEIGHT = 100;
const MOST_POINTS = 400;

/** The index of the first item that is not below `value`, in a sorted list. */
export function firstFrom(sorted: number[], value: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((sorted[middle] ?? value) < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** What happened at a step. */
export function entriesAt(
  { history, historySteps }: Pick<ReplayView, "history" | "historySteps">,
  step: number,
): HistoryEntry[] {
  return history.slice(firstFrom(historySteps, step), firstFrom(historySteps, step + 1));
}

/** A draw has no estimates, so the armies that still had a chance share it equally. */
function sharesAt(steps: ReplayStep[], step: number, armies: number): number[] {
  const { estimates = [] } = steps[step] ?? {};
  if (estimates.length > 0) return estimates;
  const before = steps.findLast((earlier, index) => index < step && earlier.estimates.length > 0);
  const living = Array.from(
    { length: armies },
    (_, army) => armies === 2 || before?.estimates[army] !== 0,
  );
  return living.map((lives) => (lives ? CHART_HEIGHT / living.filter(Boolean).length : 0));
}

/** For each army in seat order, the corners of its band. Army 1 is at the bottom. */
export function bandsOf(steps: ReplayStep[], armies: number): string[] {
  const width = Math.max(1, steps.length - 1);
  const count = Math.min(width, MOST_POINTS);
  const columns = Array.from({ length: count + 1 }, (_, point) => {
    const x = Math.round((point * width) / count);
    return { x, shares: sharesAt(steps, Math.min(x, steps.length - 1), armies) };
  });
  const edge = (below: number) =>
    columns.map(({ x, shares }) => {
      const sum = shares.slice(0, below).reduce((total, share) => total + share, 0);
      return `${x},${Math.round(CHART_HEIGHT - sum)}`;
    });
  return Array.from({ length: armies }, (_, army) =>
    [...edge(army + 1), ...edge(army).reverse()].join(" "),
  );
}
