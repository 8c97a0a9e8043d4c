import type { Vocabulary } from "../bindings";
import { CHARACTERS } from "../characters";
import { armyName } from "../kit";
import { msg, t } from "../language";
import { boards, boardTitle } from ".";

const ARMIES = [1, 2, 3, 4, 5, 6];

/** The built-in boards, and one entry for all designed ones. */
export const boardKinds = () =>
  [...boards.map(({ kind }) => kind), "designed"].map((kind): [string, string] => [
    kind,
    boardTitle(kind),
  ]);

/** What a saved match's card calls things. The library holds no such words, so a search brings them. */
export const vocabulary = (): Vocabulary => ({
  boards: boardKinds(),
  armies: ARMIES.map((army) => armyName(army)),
  characters: Object.entries(CHARACTERS).map(([id, { name }]) => [id, t(name)]),
  ai: t("{name} (AI {rating})", { name: "", rating: "" }),
  versus: t("{one} vs {other}", { one: "", other: "" }),
  draw: t(msg("Draw", "result")),
  unfinished: t(msg("Unfinished", "a match")),
});
