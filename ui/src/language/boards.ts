import { type Message, msg, t } from ".";

const TITLES: Partial<Record<string, Message>> = {
  classic: msg("Classic", "a board’s name"),
  donut: msg("Donut", "a board’s name"),
  mobius: msg("Möbius", "a board’s name"),
  "radial-3": msg("Radial 3", "a board’s name"),
  "radial-4": msg("Radial 4", "a board’s name"),
  "radial-5": msg("Radial 5", "a board’s name"),
  "radial-6": msg("Radial 6", "a board’s name"),
  "arm-3": msg("Three-arm", "a board’s name"),
  cross: msg("Cross", "a board’s name"),
  "four-player": msg("Four-player", "a board’s name"),
  "arm-5": msg("Five-arm", "a board’s name"),
  "arm-6": msg("Six-arm", "a board’s name"),
};

export const boardTitle = (id: string) => t(TITLES[id] ?? msg("Designed board"));

/** The board, with a title that is in the player's language whenever it is read. */
export const withTranslatedTitle = <Board extends { id: string; title: string }>(board: Board) => ({
  ...board,
  get title() {
    return boardTitle(board.id);
  },
});
