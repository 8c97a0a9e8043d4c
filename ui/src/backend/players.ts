// The people who use this device, their challenges and their puzzles.

import type { Challenge, PlayerId } from "../bindings";
import { inOrder, showTable } from "./local";
import { requests } from "./platform";

export const players = {
  all: requests.players,
  one: requests.player,
  records: requests.ownRecords,
  save: requests.savePlayer,
  introduce: requests.introducePlayer,
  join: requests.joinPlayers,
  remove: requests.removePlayer,
  suggestions: requests.suggestions,
  whatsNext: requests.whatsNext,
  keepStars: requests.keepStars,
  afterword: requests.afterword,
  challenge: (player: PlayerId | null, challenge: Challenge) =>
    inOrder(() => requests.startChallenge(player, challenge)).then(showTable),
};

export const puzzles = {
  open: (...asked: Parameters<typeof requests.openPuzzle>) =>
    inOrder(() => requests.openPuzzle(...asked)),
  tryMove: requests.tryPuzzle,
  hint: requests.puzzleHint,
};
