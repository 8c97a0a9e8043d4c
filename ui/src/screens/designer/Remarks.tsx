import type { DesignFlaw, DesignRemark } from "../../bindings";
import { positionProblemWords } from "../../kit/problems/positions";
import { msg, t } from "../../language";
import { listOf } from "../../words";

const DOUBTS = {
  kingAttacked: msg("A king is attacked before anyone has moved."),
  canBeTaken: msg("A piece can be taken on the first move."),
  neverPromotes: msg("A pawn can never promote."),
};

const wordsOf = (flaw: DesignFlaw) =>
  flaw.type === "fault" ? positionProblemWords(flaw.problem) : t(DOUBTS[flaw.type]);

/** What stops a design from being played, and what may spoil it. The board rings their cells. */
export function Remarks({ remarks }: { remarks: DesignRemark[] }) {
  return (
    <div class="soundness" role="status">
      {remarks.length === 0 && <p class="muted">{t("The board is ready to play.")}</p>}
      {remarks.map(({ flaw, cells }) => (
        <p key={wordsOf(flaw)} class={flaw.type === "fault" ? "fault" : "doubt"}>
          {wordsOf(flaw)}
          {cells.length > 0 && (
            <span class="spoken"> {t("Look at {squares}.", { squares: listOf(cells) })}</span>
          )}
        </p>
      ))}
    </div>
  );
}
