import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { ReplayFrame } from "../../bindings";
import { Playhead } from "./playhead";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function replayOf(lastStep: number, unreadable?: number) {
  const [asked, faults]: [number[], unknown[]] = [[], []];
  const frameAt = async (step: number) => {
    asked.push(step);
    if (step === unreadable) throw "unreadable";
    return { step } as ReplayFrame;
  };
  const onFault = (fault: unknown) => faults.push(fault);
  return { asked, faults, head: new Playhead({ lastStep, frameAt, delayMs: () => 100, onFault }) };
}

test("a fast scrub asks for its first and last steps only, and stops at the ends", async () => {
  const { head, asked } = replayOf(50);
  for (let step = -5; step < 70; step++) head.seek(step);
  await vi.runAllTimersAsync();
  expect(asked).toEqual([0, 50]);
  expect(head.frame.value?.step).toBe(50);
});

test("autoplay shows every step, stops at the end, and then starts over", async () => {
  const { head, asked } = replayOf(3);
  for (const _ of ["once", "again"]) {
    head.toggle();
    await vi.runAllTimersAsync();
    expect(head.playing.value).toBe(false);
  }
  expect(asked).toEqual([1, 2, 3, 0, 1, 2, 3]);
});

test("a step by hand ends autoplay", async () => {
  const { head, asked } = replayOf(9);
  head.toggle();
  await vi.advanceTimersByTimeAsync(150);
  head.skip(-1);
  await vi.runAllTimersAsync();
  expect(asked).toEqual([1, 2, 1]);
});

test("a frame that fails is reported once, and the last good one stays", async () => {
  const { head, faults } = replayOf(9, 3);
  head.toggle();
  await vi.runAllTimersAsync();
  expect([faults, head.step.value, head.playing.value]).toEqual([["unreadable"], 2, false]);
});
