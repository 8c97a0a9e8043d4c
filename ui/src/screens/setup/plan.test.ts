import { expect, test } from "vitest";
import { isPlan, startOf, USUAL_OPTIONS, USUAL_PLAN } from "./plan";

test("options remembered from another board are left out where they do not fit", () => {
  const options = { ...USUAL_OPTIONS, draws: "tournament" as const, conquest: false, teams: 3 };
  const on = (armies: number, teams: number[], listed: string[]) =>
    startOf(
      { ...USUAL_PLAN, options },
      { id: "", title: "", armies, teams, options: listed, callable: true },
      null,
    );
  expect(on(2, [0], ["draws"]).options).toEqual({ ...USUAL_OPTIONS, draws: "tournament" });
  expect(on(4, [0, 2], ["conquest", "teams"]).options).toEqual({
    ...USUAL_OPTIONS,
    conquest: false,
  });
  expect(on(4, [0, 2], []).seats).toHaveLength(4);
});

test("a damaged set-up is not used", () => {
  expect(isPlan(JSON.parse(JSON.stringify(USUAL_PLAN)))).toBe(true);
  const parts = [{ seats: [] }, { seats: Array(6).fill(null) }, { options: null }, { clock: {} }];
  const damaged = [null, 7, "plan", ...parts.map((part) => ({ ...USUAL_PLAN, ...part }))];
  expect(damaged.filter(isPlan)).toEqual([]);
});
