// What is wrong with a position, or with the rules that were chosen for it.

import type { OptionsProblem, PositionProblem } from "../../bindings";
import { msg, t } from "../../language";
import { boardTitle } from "../../language/boards";
import { armyName } from "../armies";
import { type Sentences, sentenceFor } from "./coded";

const OPTIONS: Sentences<OptionsProblem> = {
  "two-armies-only": msg("Tournament draws are only for boards with two armies."),
  "multiplayer-only": msg("Some of these rules are only for boards with three or more armies."),
  teams: msg("Two teams need four or six armies, and three teams need six."),
  fixed: msg("Teams, head starts and the rule for draws cannot change once a match has begun."),
  "teams-and-sides": msg("The teams are given in two ways at once. Keep only one."),
  entries: ({ armies }) =>
    t("Teams and head starts must be given for each of the {armies} armies.", { armies }),
  target: msg("A race is to at least 5 points, and at most 200."),
  "target-reached": ({ army }) =>
    t("With that head start, {army} would win before the race begins.", { army: armyName(army) }),
  "first-fall": msg("The game of Teams needs exactly two teams."),
  "no-start": msg("A designed board needs a position to start from."),
  other: msg("These rules do not fit this board."),
};

export const optionsProblemWords = (problem: OptionsProblem) => sentenceFor(OPTIONS, problem);

export const noSuchSquare = ({ cell }: { cell: string }) =>
  t("This board has no square “{square}”.", { square: cell });

const POSITIONS: Sentences<PositionProblem> = {
  form: msg(
    "That is not a whole position. A FEN has 6 parts and a Sixfold position has 7, with spaces between them.",
  ),
  "no-such-board": msg("That is not a position. It should be a FEN, or begin with a board’s name."),
  "board-word": ({ text }) => t("“{text}” is not understood.", { text }),
  "board-files": (limits) =>
    t("This kind of board is from {least} to {most} squares wide.", limits),
  "board-ranks": (limits) => t("This kind of board has from {least} to {most} rows.", limits),
  "board-armies": (limits) => t("This kind of board is for {least} to {most} armies.", limits),
  "board-cells": ({ most }) => t("The board has too many squares. The limit is {most}.", { most }),
  "promotion-row": msg("Pawns cannot promote on that row."),
  "cut-off": msg("Holes cut the board in pieces. A king must be able to walk to every square."),
  "other-game": msg(
    "This position is from Free-for-all or a custom variant, which have other rules.",
  ),
  armies: ({ board, found }) =>
    t(
      "{found, plural, one {The position has # army} other {The position has # armies}}, which does not fit {board}.",
      { found, board: boardTitle(board) },
    ),
  "not-a-piece": ({ text }) =>
    t("“{text}” is not a piece. The letters are K, Q, R, B, N and P.", { text }),
  "no-such-cell": noSuchSquare,
  "not-a-mover": ({ text }) => t("“{text}” does not say whose turn it is.", { text }),
  "not-a-number": ({ text }) => t("“{text}” should be a count of moves.", { text }),
  ranks: ({ found }) => t("A FEN needs 8 rows of squares, and this one has {found}.", { found }),
  "rank-length": ({ rank, found }) =>
    t("Row {rank} needs 8 squares, and has {found}.", { rank, found }),
  "not-a-castling": ({ text }) =>
    t("“{text}” does not say who may castle. The letters are K, Q, k and q.", { text }),

  options: ({ problem }) => optionsProblemWords(problem),
  "not-on-board": msg("The position has a square or an army that this board lacks."),
  kings: ({ army, count }) =>
    t(
      "{count, plural, =0 {{army} needs a king.} other {{army} has # kings, and may have only one.}}",
      {
        army: armyName(army),
        count,
      },
    ),
  "too-few-teams": msg("At least two sides need pieces on the board."),
  "mover-fallen": ({ army }) =>
    t("It is {army}’s turn, but {army} has no pieces.", { army: armyName(army) }),
  "cell-used-twice": ({ cell }) => t("The square {square} is used twice.", { square: cell }),
  "too-many-pieces": ({ count, most }) =>
    t("There are too many pieces: {count}. This board takes at most {most}.", { count, most }),
  "frozen-pieces": msg("Frozen pieces are only for boards with three or more armies."),
  "pawn-on-home-rank": ({ cell }) =>
    t("The pawn on {square} cannot stand on a back row.", { square: cell }),
  castling: ({ cell }) =>
    t("To castle with {square}, the rook and its king must be on their first squares.", {
      square: cell,
    }),
  mark: ({ cell }) =>
    t("No pawn has just passed over {square}, so there is no en passant there.", { square: cell }),
  "two-marks": ({ army }) =>
    t("Only one of {army}’s pawns can be open to en passant.", { army: armyName(army) }),
  "movers-mark": ({ cell }) =>
    t("The en passant on {square} is against the army whose turn it is.", { square: cell }),
  "opposite-check": ({ army }) =>
    t("{army} is in check, so it must be {army}’s turn.", { army: armyName(army) }),
};

export const positionProblemWords = (problem: PositionProblem) => sentenceFor(POSITIONS, problem);
