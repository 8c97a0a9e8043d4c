// The people who use this device, their challenges and their puzzles.

import type { Challenge } from "../bindings";
import { inOrder, showTable } from "./local";
import { requests } from "./platform";

export const players = {
  all: requests.players,
  one: requests.player,
  record: requests.recordOf,
  save: requests.savePlayer,
  remove: requests.removePlayer,
  whatsNext: requests.whatsNext,
  afterword: requests.afterword,
  challenge: (player: string, challenge: Challenge) =>
    inOrder(() => requests.startChallenge(player, challenge)).then(showTable),
};

export const puzzles = {
  open: (...asked: Parameters<typeof requests.openPuzzle>) =>
    inOrder(() => requests.openPuzzle(...asked)),
  tryMove: requests.tryPuzzle,
  hint: requests.puzzleHint,
};
