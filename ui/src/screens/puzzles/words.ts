import type { PuzzleFrame, PuzzleGoal, PuzzleView, Theme } from "../../bindings";
import { armyName } from "../../kit";
import { type Message, msg, t } from "../../language";
import { shownMove } from "../../language/moves";

export const THEMES: Record<Theme, Message> = {
  "free-piece": msg("Free piece", "one that nothing guards"),
  "mate-in-one": msg("Mate in 1"),
  "mate-in-two": msg("Mate in 2"),
  "mate-in-three": msg("Mate in 3"),
  fork: msg("Fork", "chess tactic"),
  pin: msg("Pin", "chess tactic"),
  skewer: msg("Skewer", "chess tactic"),
  discovery: msg("Discovered check"),
  sacrifice: msg("Sacrifice"),
  promotion: msg("Promotion"),
  seam: msg("Across a seam"),
  centre: msg("Through the centre"),
  "round-the-donut": msg("Round the Donut"),
  twist: msg("Over the twist"),
  "third-army": msg("A third army helps"),
  conquest: msg("Conquest"),
};

export function goalWords(goal: PuzzleGoal): string {
  switch (goal.type) {
    case "better":
      return t("Find a better move");
    case "mate":
      return t("{moves, plural, one {Checkmate in # move} other {Checkmate in # moves}}", {
        moves: goal.moves,
      });
    case "material":
      return t("Win a piece");
    case "freePiece":
      return t("Take the free piece");
    case "fork":
      return t("Find the fork");
  }
}

function askWords({ aim: { goal }, prey }: PuzzleView): string {
  switch (goal.type) {
    case "better":
      return t("In one of your matches you played {move} here.", { move: shownMove(goal.san) });
    case "mate":
      return t(
        "{moves, plural, one {Checkmate {army} in one move.} other {Checkmate {army} in # moves, whatever the reply.}}",
        { army: armyName(prey ?? 0), moves: goal.moves },
      );
    case "material":
      return t(
        "{moves, plural, one {Win more than a pawn in one move.} other {Win more than a pawn in # moves.}}",
        { moves: goal.moves },
      );
    case "freePiece":
      return t("Take a piece that nothing guards. A pawn is not enough!");
    case "fork":
      return t("Attack two pieces at once, to win one of them. The king counts too.");
  }
}

export const taskWords = (puzzle: PuzzleView) =>
  `${t("You are {army}.", { army: armyName(puzzle.scene.turn) })} ${askWords(puzzle)}`;

const FAILURES: Record<PuzzleGoal["type"], Message> = {
  mate: msg("{move} does not checkmate in time."),
  material: msg("{move} does not win enough."),
  freePiece: msg("{move} does not take the free piece."),
  fork: msg("{move} does not win a piece."),
  better: msg("There is a better move than {move}."),
};

/** That a move fails, and the replies to it. */
export function refutationWords([tried, ...replies]: PuzzleFrame[], goal: PuzzleGoal): string {
  const answers = replies.map(({ army, san }) =>
    t("{army} plays {move}.", { army: armyName(army), move: shownMove(san) }),
  );
  return [t(FAILURES[goal.type], { move: shownMove(tried?.san ?? "") }), ...answers].join(" ");
}
