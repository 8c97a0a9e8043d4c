// No gesture plays a move that was not chosen. The gesture machine runs here without a page, on
// the boards and the moves that Rust gives.

import fc from "fast-check";
import { beforeAll, expect, test } from "vitest";
import type { BoardInfo, GeometryView, SandboxView, Scene, Xy } from "../../ui/src/bindings";
import { USUAL_OPTIONS } from "../../ui/src/bindings/rules";
import { plus, turned } from "../../ui/src/board/plane";
import { unrolled } from "../../ui/src/board/unrolled";
import { Glass, type Setting } from "./glass";
import { WebApp } from "./harness";

const SEEDED = { seed: 26, numRuns: 5000 };
/** The board's window on phones and tablets, upright and on their sides. */
const WINDOWS: Xy[] = [
  [312, 280],
  [382, 382],
  [382, 640],
  [470, 374],
  [812, 812],
  [1172, 812],
];
const OPENING_ROUNDS = 7;

const positions: Pick<Setting, "geometry" | "scene">[] = [];

/** Each board's first position, and one where the officers have come out. */
async function scenesOf(web: WebApp, { id: board, armies }: BoardInfo): Promise<Scene[]> {
  const [scenes, moves]: [Scene[], string[]] = [[], []];
  while (moves.length <= OPENING_ROUNDS * armies) {
    const request = { board, position: null, options: USUAL_OPTIONS, moves };
    const { scene } = await web.invoke<SandboxView>("sandbox", { sandbox: request });
    const move = scene.legal[(moves.length * 31 + 7) % scene.legal.length];
    if (!move) break;
    scenes[Math.min(moves.length, 1)] = scene;
    moves.push(move.from + move.to + (move.promotes ? "q" : ""));
  }
  return scenes;
}

beforeAll(async () => {
  const web = await WebApp.open();
  try {
    for (const board of await web.invoke<BoardInfo[]>("boards")) {
      const drawn = await web.invoke<GeometryView>("geometry", { board: board.id });
      for (const scene of await scenesOf(web, board)) {
        for (const geometry of new Set([drawn, unrolled(drawn)])) {
          positions.push({ geometry, scene });
        }
      }
    }
  } finally {
    await web.close();
  }
});

/** fast-check's own numbers favour small values. */
const anyIndex = fc.noBias(fc.nat(9999));
const nth = <T>(items: T[], index: number) => items[index % items.length] ?? expect.unreachable();

const anyGlass = fc.noBias(
  fc.record({
    position: anyIndex,
    size: fc.constantFrom(...WINDOWS),
    seat: fc.integer({ min: 1, max: 6 }),
    zoom: fc.constantFrom(1, 1, 1, 1.6, 4),
  }),
);

const glassOf = ({
  position,
  ...rest
}: { position: number } & Omit<Setting, "geometry" | "scene">) =>
  new Glass({ ...nth(positions, position), ...rest });

const shiftUpTo = (pixels: number) =>
  fc
    .tuple(fc.noBias(fc.nat(pixels)), fc.noBias(fc.nat(359)))
    .map(([length, angle]) => turned([length, 0], angle));

/** Most gestures fall on or beside a piece that can move or one of its targets. */
const anyAim = fc.record({
  move: anyIndex,
  end: fc.constantFrom("from" as const, "to" as const),
  miss: fc.oneof(shiftUpTo(4), shiftUpTo(40), shiftUpTo(200)),
});
type Aim = typeof anyAim extends fc.Arbitrary<infer T> ? T : never;

function spotOf(glass: Glass, { move, end, miss }: Aim): Xy {
  const ofPicked = glass.legal.filter(({ from }) => from === glass.gesture.picked);
  const cell = nth(ofPicked.length > 0 ? ofPicked : glass.legal, move)[end];
  return plus(glass.surface.pixelOf(cell), miss);
}

const anyGesture = fc.oneof(
  fc.record({ type: fc.constant("tap" as const), at: anyAim }),
  fc.record({
    type: fc.constant("taps" as const),
    at: anyAim,
    /** A later tap comes while the board still zooms, or a second after. */
    again: fc.array(fc.record({ wobble: shiftUpTo(7), waits: fc.boolean() }), {
      minLength: 1,
      maxLength: 3,
    }),
  }),
  fc.record({ type: fc.constant("slide" as const), at: anyAim, to: anyAim }),
  fc.record({
    type: fc.constant("pinch" as const),
    at: anyAim,
    to: anyAim,
    other: anyAim,
    spread: shiftUpTo(120),
  }),
);
type Gesture = typeof anyGesture extends fc.Arbitrary<infer T> ? T : never;

function perform(glass: Glass, gesture: Gesture) {
  const spot = spotOf(glass, gesture.at);
  if (gesture.type === "tap") return glass.tap(spot);
  if (gesture.type === "taps") {
    glass.tap(spot);
    for (const { wobble, waits } of gesture.again) {
      if (waits) glass.wait();
      glass.tap(plus(spot, wobble));
    }
    return;
  }
  // A slide from a piece is aimed once the press has shown its targets.
  glass.press(1, spot);
  const end = spotOf(glass, gesture.to);
  if (gesture.type === "pinch") {
    const other = spotOf(glass, gesture.other);
    glass.press(2, other);
    glass.slide(2, plus(other, gesture.spread));
    glass.lift(2);
  }
  glass.slide(1, end);
  glass.lift(1);
}

test("with no piece picked, only a drag from a piece to its target on large cells moves it", () => {
  let drags = 0;
  const property = fc.property(anyGlass, anyGesture, (setting, gesture) => {
    const glass = glassOf(setting);
    const { cellAt, cramped } = glass.surface;
    const from = cellAt(spotOf(glass, gesture.at));
    perform(glass, gesture);
    if (glass.played.length === 0) return;
    expect({ type: gesture.type, cramped }).toEqual({ type: "slide", cramped: false });
    expect(glass.played).toMatchObject([{ from, to: cellAt(glass.lastSpot) }]);
    drags++;
  });
  fc.assert(property, SEEDED);
  expect(drags).toBeGreaterThan(50);
});

test("in any run of gestures, a move is one that the finger was on and could be sure of", () => {
  const seen = { atOnce: 0, confirmed: 0 };
  const steps = fc.array(fc.tuple(anyGesture, fc.boolean()), { minLength: 2, maxLength: 6 });
  const property = fc.property(anyGlass, steps, (setting, gestures) => {
    const glass = glassOf(setting);
    for (const [gesture, waits] of gestures) {
      const before = glass.gesture;
      const began = glass.surface.cellAt(spotOf(glass, gesture.at));
      perform(glass, gesture);
      if (gesture.type === "pinch") expect(glass.gesture.picked).toBe(before.picked);
      const [move] = glass.played;
      if (move) {
        expect(gesture.type).not.toBe("pinch");
        expect(move.from).toBe(move.dropped ? began : before.picked);
        expect(move).toMatchObject({ under: move.to, moving: false });
        if (move.cramped) expect(move.shown).toBe(move.to);
        seen[move.cramped ? "confirmed" : "atOnce"]++;
        return;
      }
      if (waits) glass.wait();
    }
  });
  fc.assert(property, SEEDED);
  expect(Math.min(seen.atOnce, seen.confirmed)).toBeGreaterThan(50);
});

test("a finger's two taps play the move or show it, and a mouse always plays it", () => {
  const ways = fc.constantFrom("taps", "clicks", "mouse drag");
  const property = fc.property(anyGlass, anyIndex, ways, (setting, index, way) => {
    const glass = glassOf(setting);
    const { from, to } = nth(glass.legal, index);
    const spot = (cell: string) => glass.surface.pixelOf(cell);
    glass.by = way === "taps" ? "finger" : "mouse";
    if (way === "mouse drag") {
      glass.press(1, spot(from));
      glass.slide(1, spot(to));
      glass.lift(1);
    } else {
      glass.tap(spot(from));
      glass.wait();
      glass.tap(spot(to));
    }
    if (way === "taps" && glass.surface.cramped) {
      expect(glass.played).toEqual([]);
      expect(glass.gesture).toMatchObject({ picked: from, shown: to });
    } else expect(glass.played).toMatchObject([{ from, to }]);
  });
  fc.assert(property, SEEDED);
});
