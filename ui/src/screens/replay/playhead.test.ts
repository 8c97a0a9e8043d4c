import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { NodeView, ReplayFrame, ReplayView } from "../../bindings";
import { Playhead } from "./playhead";
import { keyOf, type Path } from "./tree";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const lineOf = (length: number) =>
  Array.from({ length }, () => ({ comment: "", branches: [] }) as unknown as NodeView);

/** Any edit adds a variation of two moves after step 2, and ends on its last. */
function replayOf(lastStep: number, unreadable?: string) {
  const [asked, faults]: [string[], unknown[]] = [[], []];
  const frameAt = async (path: Path) => {
    asked.push(keyOf(path));
    if (keyOf(path) === unreadable) throw "unreadable";
    return { path } as ReplayFrame;
  };
  const edit = async (path: Path) => {
    asked.push(`edit ${keyOf(path)}`);
    const mainLine = lineOf(lastStep + 1);
    mainLine[2]?.branches.push(lineOf(2));
    return { view: { mainLine } as ReplayView, frame: { path: [2, 0, 1] } as ReplayFrame };
  };
  const onFault = (fault: unknown) => faults.push(fault);
  const view = { mainLine: lineOf(lastStep + 1) } as ReplayView;
  return {
    asked,
    faults,
    head: new Playhead(view, { frameAt, edit, delayMs: () => 100, onFault }),
  };
}

test("a fast scrub skips the steps between, and stops at the ends", async () => {
  const { head, asked } = replayOf(50);
  for (let step = -5; step < 70; step++) head.seekStep(step);
  await vi.runAllTimersAsync();
  expect(asked).toEqual(["50"]);
  expect(head.frame.value?.path).toEqual([50]);
});

test("autoplay shows every step, stops at the end, and then starts over", async () => {
  const { head, asked } = replayOf(3);
  for (const _ of ["once", "again"]) {
    head.toggle();
    await vi.runAllTimersAsync();
    expect(head.playing.value).toBe(false);
  }
  expect(asked.join(" ")).toBe("1 2 3 0 1 2 3");
});

test("a step by hand ends autoplay", async () => {
  const { head, asked } = replayOf(9);
  head.toggle();
  await vi.advanceTimersByTimeAsync(150);
  head.skip(-1);
  await vi.runAllTimersAsync();
  expect(asked.join(" ")).toBe("1 2 1");
});

test("a frame that fails is reported once, and the last good one stays", async () => {
  const { head, faults } = replayOf(9, "3");
  head.toggle();
  await vi.runAllTimersAsync();
  expect([faults, head.path.value, head.playing.value]).toEqual([["unreadable"], [2], false]);
});

test("a line is played out without its passes, along the main line as far as they agree", async () => {
  const { head, asked } = replayOf(9);
  head.playOut([1], ["a", "--", "c"]);
  await vi.runAllTimersAsync();
  expect(asked).toEqual(["edit 1", "2", "2.0.1"]);
});

test("an edit is made where the one before it ends", async () => {
  const { head, asked } = replayOf(9);
  await Promise.all([head.edit({ type: "promote" }), head.edit({ type: "delete" })]);
  expect(asked).toEqual(["edit 0", "edit 2.0.1"]);
});
