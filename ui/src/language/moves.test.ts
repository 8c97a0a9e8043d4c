import { afterEach, expect, test } from "vitest";
import { keyOf, setLanguage } from ".";
import { LETTERS, shownMove, typedMove } from "./moves";

afterEach(() => setLanguage("en", {}));

test("moves are shown with figurines outside English, and never mirrored", () => {
  expect(shownMove("Nbxd2")).toBe("Nbxd2");
  setLanguage("de", {});
  expect(["Bxb4+", "b8=Q", "O-O"].map(shownMove)).toEqual(["♗xb4+", "b8=♕", "O-O"]);
  setLanguage("ar", {});
  expect(shownMove("Kf1#")).toBe("\u2066♔f1#\u2069");
});

test.each([
  ["K Q R B N", "Nf3 ♘f3 e8=Q e7e8 O-O bxc3 0-0-0", "Nf3 Nf3 e8=Q e7e8 O-O bxc3 0-0-0"],
  ["R D T A C", "Re2 Te1 Cf3 c4 a8=D+ e7e8c Nf3", "Ke2 Re1 Nf3 c4 a8=Q+ e7e8N Nf3"],
  ["Кр Ф Л С К", "Крe2 Кf3 e8Ф g23g24", "Ke2 Nf3 e8Q g23g24"],
])("with the letters %s, %s is read as %s", (letters, typed, standard) => {
  setLanguage("es", { [keyOf(LETTERS)]: letters });
  expect(typed.split(" ").map(typedMove).join(" ")).toBe(standard);
});
