import { expect, test } from "vitest";
import type { BoardInfo } from "../../bindings";
import { USUAL_OPTIONS } from "../../bindings/rules";
import { EVEN_TERMS, isPlan, type Plan, startOf, termsOf, USUAL_PLAN, withOptions } from "./plan";

const DUEL: BoardInfo = {
  ...{ id: "", title: "", armies: 2, teams: [0], callable: false, lengths: null },
  ...{ kind: "classic", family: "classic", shuffles: true },
  options: ["draws", "points"],
};
const FOUR: BoardInfo = {
  ...{ ...DUEL, armies: 4, teams: [0, 2], callable: true },
  options: ["conquest", "victory", "teams", "sides", "points"],
};

test("options remembered from another board are left out where they do not fit", () => {
  const options = { ...USUAL_OPTIONS, draws: "tournament" as const, conquest: false, teams: 3 };
  const on = (board: BoardInfo) => startOf({ ...USUAL_PLAN, options }, board, null);
  expect(on(DUEL).options).toEqual({ ...USUAL_OPTIONS, draws: "tournament" });
  expect(on(FOUR).options).toEqual({ ...USUAL_OPTIONS, conquest: false });
  expect(on(FOUR).seats).toHaveLength(4);
});

test("sides, handicaps and the playing time are cut to the board", () => {
  const plan: Plan = {
    ...USUAL_PLAN,
    options: { ...USUAL_OPTIONS, sides: "AABBCC" },
    terms: termsOf(USUAL_PLAN).with(2, { ...EVEN_TERMS, odds: ["queen"], headStart: 5 }),
    playingMinutes: 20,
  };
  expect(startOf(plan, FOUR, null)).toMatchObject({
    options: { sides: "AABB", points: "0,0,5,0" },
    handicaps: [{ odds: [] }, { odds: [] }, { odds: ["queen"] }, { odds: [] }],
    playingMinutes: 20,
  });
  expect(startOf(plan, DUEL, null)).toMatchObject({
    options: USUAL_OPTIONS,
    handicaps: [],
    playingMinutes: null,
  });
});

test("a set-up saved before there were points still serves, with its own victory", () => {
  const options = `{"draws":"casual","conquest":false,"fallen":"freeze","victory":"first-mate","teams":2}`;
  const saved = { ...USUAL_PLAN, options: JSON.parse(options) };
  expect(isPlan(saved)).toBe(true);
  expect(startOf(saved, FOUR, null).options).toEqual({ ...USUAL_OPTIONS, ...saved.options });
});

test("a damaged set-up is not used", () => {
  expect(isPlan(JSON.parse(JSON.stringify(USUAL_PLAN)))).toBe(true);
  const seats = [{ seats: [] }, { seats: Array(6).fill(null) }, { terms: Array(6).fill({}) }];
  const parts = [...seats, { options: null }, { clock: {} }, { playingMinutes: "9" }];
  const damaged = [null, 7, "plan", ...parts.map((part) => ({ ...USUAL_PLAN, ...part }))];
  expect(damaged.filter(isPlan)).toEqual([]);
});

test("a race has conquest only if it is asked for, which leaves the other kinds alone", () => {
  const conquest = (plan: Plan) => startOf(plan, FOUR, null).options.conquest;
  const changed = (plan: Plan, part: object) => ({ ...plan, ...withOptions(plan, part) });
  expect(conquest(USUAL_PLAN)).toBe(false);
  expect(conquest(changed(USUAL_PLAN, { victory: "last-standing" }))).toBe(true);
  expect(conquest(changed(USUAL_PLAN, { conquest: true }))).toBe(true);
  const off = changed(USUAL_PLAN, { conquest: false });
  expect(conquest(changed(off, { victory: "last-standing" }))).toBe(true);
});
