import { expect, test } from "vitest";
import { LESSONS, placeOf } from "./lessons";
import { nextOf, progress } from "./line";

test("every lesson has an address of its own", () => {
  expect(LESSONS.map(({ id }) => placeOf(id))).toEqual(LESSONS.map((_, place) => place));
});

test("a board's id leads to its lesson, and an unknown one to the first", () => {
  const found = ["donut", "radial-5", "arm-6", "", "nonsense"].map(
    (id) => LESSONS[placeOf(id)]?.id,
  );
  expect(found).toEqual(["donut", "radial", "arm", "classic", "classic"]);
});

test("a line is followed until the reader leaves it", () => {
  const line = ["b14g24", "d21c21", "g22g21q"];
  expect(nextOf(line, ["b14g24"])).toBe("d21c21");
  expect(nextOf(line, ["e11e12"])).toBeUndefined();
  expect(nextOf(line, line)).toBeUndefined();
  expect(progress(line, ["b14g24", "d21e21", "g22g21q"])).toBe(1);
  expect(progress(line, ["b14g24", "d21c21", "g22g21n", "e11e12"])).toBe(3);
});
