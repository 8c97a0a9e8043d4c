import { expect, test } from "vitest";
import { playerName } from "../words";
import { isolated } from "./userText";

test("a name cannot reorder the sentence that it stands in", () => {
  expect(playerName([{ name: "Ana\u202e", level: null }], 1)).toBe("Ana");
  expect(isolated("\u2069\u202bBo\u2067")).toBe("Bo");
  expect(isolated("ليلى")).toBe("\u2068ليلى\u2069");
  expect(isolated(isolated("דנה"))).toBe("\u2068דנה\u2069");
  expect(isolated("Zoë 李")).toBe("Zoë 李");
});
