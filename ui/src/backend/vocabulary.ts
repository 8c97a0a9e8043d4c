import type { Vocabulary } from "../bindings";
import { CHARACTERS } from "../characters";
import { armyName } from "../kit";
import { msg, t } from "../language";
import { boards, boardTitle } from ".";

const ARMIES = [1, 2, 3, 4, 5, 6];

/** What a saved match's card calls things. The library holds no such words, so a search brings them. */
export const vocabulary = (): Vocabulary => ({
  boards: boards.map(({ id }) => [id, boardTitle(id)]),
  armies: ARMIES.map((army) => armyName(army)),
  characters: Object.entries(CHARACTERS).map(([id, { name }]) => [id, t(name)]),
  ai: t("{name} (AI {rating})", { name: "", rating: "" }),
  versus: t("{one} vs {other}", { one: "", other: "" }),
  draw: t(msg("Draw", "result")),
  unfinished: t(msg("Unfinished", "a match")),
});
