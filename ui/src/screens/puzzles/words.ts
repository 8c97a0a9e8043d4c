import type { PuzzleFrame, PuzzleGoal, PuzzleView, Theme } from "../../bindings";
import { armyName } from "../../kit";
import { listOf } from "../../words";

export const THEMES: Record<Theme, string> = {
  fork: "Fork",
  pin: "Pin",
  skewer: "Skewer",
  discovery: "Discovered check",
  sacrifice: "Sacrifice",
  promotion: "Promotion",
  seam: "Across a seam",
  centre: "Through the centre",
  "round-the-donut": "Round the Donut",
  twist: "Over the twist",
  "third-army": "A third army as the net",
  conquest: "Conquest",
};

export function goalWords(goal: PuzzleGoal): string {
  if (goal.type === "better") return "Find a better move";
  return goal.type === "mate" ? `Mate in ${goal.moves}` : "Win material";
}

export function taskWords({ aim: { goal }, scene, prey }: PuzzleView): string {
  const you = `You are ${armyName(scene.turn)}.`;
  if (goal.type === "better") return `${you} In one of your matches you played ${goal.san} here.`;
  const moves = ["one move", "two moves", "three moves"][goal.moves - 1];
  const whatever = scene.active.length > 2 && goal.moves > 1 ? ", whatever the others do" : "";
  const deed = goal.type === "mate" ? `Mate ${armyName(prey ?? 0)}` : "Win more than a pawn";
  return `${you} ${deed} in ${moves}${whatever}.`;
}

/** Why a move fails, by the replies to it. */
export function refutationWords([tried, ...replies]: PuzzleFrame[], goal: PuzzleGoal): string {
  const answers = replies.map(({ army, san }) => `${armyName(army)} plays ${san}`);
  const [only] = replies;
  const moral = {
    mate: "and there is no mate in time",
    material: "and too little is won",
    better: "and you are worse off than you need be",
  }[goal.type];
  return only ? `After ${tried?.san}, ${listOf(answers)}, ${moral}.` : `${tried?.san} is not it.`;
}
