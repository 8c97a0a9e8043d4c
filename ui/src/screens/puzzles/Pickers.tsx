import { boards } from "../../backend";
import type { PuzzlePick, Theme } from "../../bindings";
import { Select } from "../../kit";
import { t } from "../../language";
import { preference, setter } from "../../preferences";
import { THEMES } from "./words";

const EVERY_BOARD = "all";

/** A board's id, `EVERY_BOARD`, or nothing for the boards that the player has met. */
const chosenBoard = preference("puzzleBoard", "");
/** Empty for any. */
const chosenTheme = preference("puzzleTheme", "");

/** The next puzzle, as the two menus ask for it. */
export function nextPick(): PuzzlePick {
  const [board, themes] = [chosenBoard.peek(), Object.keys(THEMES) as Theme[]];
  return {
    type: "next",
    boards: boards.map(({ id }) => id).filter((id) => board === EVERY_BOARD || board === id),
    theme: themes.find((theme) => theme === chosenTheme.peek()) ?? null,
  };
}

/** `themes` are those that the chosen boards have. */
export function Pickers({ themes, onChange }: { themes: Theme[]; onChange: () => void }) {
  const choose = (chosen: typeof chosenBoard) => (value: string) => {
    setter(chosen)(value);
    onChange();
  };
  return (
    <div class="pickers">
      <Select
        label={t("The puzzles’ board")}
        options={[
          ["", t("My boards")],
          [EVERY_BOARD, t("All boards")],
          ...boards.map(({ id, title }) => [id, title] as const),
        ]}
        value={chosenBoard.value}
        onChange={choose(chosenBoard)}
      />
      <Select
        label={t("The puzzles’ theme")}
        options={[["", t("Any theme")], ...themes.map((theme) => [theme, THEMES[theme]] as const)]}
        value={themes.find((theme) => theme === chosenTheme.value) ?? ""}
        onChange={choose(chosenTheme)}
      />
    </div>
  );
}
