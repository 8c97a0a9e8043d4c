import type { TimeControl } from "../../bindings";

const TENTHS_BELOW_MS = 20_000;

/** Rounded down, so that a clock never shows time that is not there. */
export function clockText(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const text = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return ms < TENTHS_BELOW_MS ? `${text}.${Math.floor(ms / 100) % 10}` : text;
}

export const untilNextDigit = (ms: number) => (ms % (ms < TENTHS_BELOW_MS ? 100 : 1000)) + 1;

/** Under an eighth of the starting time, but between 10 seconds and a minute. */
export const isLow = (ms: number, { minutes }: TimeControl) =>
  ms < Math.min(60_000, Math.max(10_000, (minutes * 60_000) / 8));
