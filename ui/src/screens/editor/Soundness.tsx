import type { DraftView } from "../../bindings";
import { positionProblemWords } from "../../kit/problems/positions";
import { t } from "../../language";
import { listOf } from "../../words";
import { overWords } from "./overWords";

/** Whether the position can be played, and if not, why. */
export function Soundness({ view }: { view: DraftView | undefined }) {
  const { faults = [], over } = view ?? {};
  const fine = view && faults.length === 0;
  return (
    <div class={fine && !over ? "soundness muted" : "soundness fault"} role="status">
      {fine && (over ? overWords(over) : t("The position is ready to play."))}
      {faults.map(({ problem, cells }) => (
        <p key={JSON.stringify(problem)}>
          {positionProblemWords(problem)}
          {cells.length > 1 && (
            <span class="spoken"> {t("Look at {squares}.", { squares: listOf(cells) })}</span>
          )}
        </p>
      ))}
    </div>
  );
}
