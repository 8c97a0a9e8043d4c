import { type Signal, signal } from "@preact/signals";
import { report } from "../kit";

/** Answers that never change, each asked for once. */
export function askedOnce<T>(ask: (key: string) => Promise<T>) {
  const known = new Map<string, { answer: Signal<T | undefined>; arrival: Promise<void> }>();

  /** Settles when the answer is here, or the failure has been reported. */
  function load(key: string): Promise<void> {
    const before = known.get(key);
    if (before) return before.arrival;
    const answer = signal<T | undefined>(undefined);
    const arrival = ask(key).then(
      (value) => {
        answer.value = value;
      },
      (error) => {
        known.delete(key);
        report(error);
      },
    );
    known.set(key, { answer, arrival });
    return arrival;
  }

  /** A component that asks before the answer has arrived is drawn again then. */
  function read(key: string): T | undefined {
    load(key);
    return known.get(key)?.answer.value;
  }

  return { load, read };
}
