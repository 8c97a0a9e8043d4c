import { boards } from "../../backend";
import type { PuzzlePick, Theme } from "../../bindings";
import { Select } from "../../kit";
import { t } from "../../language";
import { preference, setter } from "../../preferences";
import { THEMES } from "./words";

const EVERY_BOARD = "all";
const EVERY_THEME = Object.keys(THEMES) as Theme[];

/** A board's id, `EVERY_BOARD`, or nothing for the boards that the player has met. */
const chosenBoard = preference("puzzleBoard", "");
/** Empty for any. */
const chosenTheme = preference("puzzleTheme", "");

/** The next puzzle, as the two menus ask for it. */
export function nextPick(): PuzzlePick {
  const board = chosenBoard.peek();
  return {
    type: "next",
    boards: boards.map(({ id }) => id).filter((id) => board === EVERY_BOARD || board === id),
    theme: EVERY_THEME.find((theme) => theme === chosenTheme.peek()) ?? null,
  };
}

interface Props {
  /** Those that the chosen boards have, if that is known. */
  themes?: Theme[];
  onChange: () => void;
}

export function Pickers({ themes = EVERY_THEME, onChange }: Props) {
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
