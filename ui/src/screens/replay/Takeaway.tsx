import "./takeaway.css";
import { Lightbulb, ThumbsUp } from "lucide";
import { study } from "../../backend/study";
import type { GoodMove, Tip } from "../../bindings";
import { Icon, useAnswer } from "../../kit";
import { t } from "../../language";
import { shownMove } from "../../language/moves";
import { meritWords } from "./reasons";

function praiseWords({ merit, line }: GoodMove): string {
  const { san = "", round = 1 } = line.steps[0] ?? {};
  return `${t("Well played on move {round}: {move}!", { round, move: shownMove(san) })} ${meritWords(merit)}`;
}

function tipWords(tip: Tip): string {
  switch (tip.type) {
    case "watchClock":
      return t("Next time, keep an eye on your clock.");
    case "guardPieces":
      return t(
        "{role, select, queen {You lost your queen after move {round}.} rook {You lost a rook after move {round}.} bishop {You lost a bishop after move {round}.} knight {You lost a knight after move {round}.} other {You lost a pawn after move {round}.}} Next time, look at what can be taken before you move.",
        tip,
      );
    case "takePieces":
      return t(
        "{role, select, queen {You could have taken a queen on move {round}.} rook {You could have taken a rook on move {round}.} bishop {You could have taken a bishop on move {round}.} knight {You could have taken a knight on move {round}.} other {You could have taken a pawn on move {round}.}} Next time, look at every capture first.",
        tip,
      );
    case "guardKing":
      return t("Next time, look at how your king could be checked before you move.");
    case "review":
      return t("Try the review, to find a move that you could do better.");
  }
}

/** For the end of the open table's match: one thing that an army did well, and one to try. */
export function Takeaway({ army }: { army: number }) {
  const { value } = useAnswer(() => study.takeaway(army), army);
  if (!value) return null;
  return (
    <ul class="takeaway">
      {value.doneWell && (
        <li>
          <Icon of={ThumbsUp} />
          {praiseWords(value.doneWell)}
        </li>
      )}
      <li>
        <Icon of={Lightbulb} />
        {tipWords(value.toTry)}
      </li>
    </ul>
  );
}
