// The shapes of the chart.

import type { MoveVerdict, ReplayStep } from "../../bindings";

/** The chart's height in its own units. Its width is the number of the last step. */
export const CHART_HEIGHT = 100;
const MOST_POINTS = 400;

/** The steps with a review's verdicts in place of the estimates. A drawn step has none. */
export function judgedSteps(
  steps: ReplayStep[],
  verdicts: Pick<MoveVerdict, "step" | "before" | "after">[],
): ReplayStep[] {
  const found = new Map<number, number[]>();
  for (const { step, before, after } of verdicts) found.set(step - 1, before).set(step, after);
  return steps.map((own, step) => {
    const estimates = own.estimates.length > 0 && found.get(step);
    return estimates ? { ...own, estimates } : own;
  });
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
