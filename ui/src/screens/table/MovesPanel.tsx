import { ScrollText } from "lucide";
import type { TableState } from "../../backend/table";
import { Button } from "../../kit";
import { setter } from "../../preferences";
import { fensOf, OpeningName, openingOf } from "../openings";
import { History } from "./History";
import { showsMoves } from "./looks";
import type { LookBack } from "./useLookBack";

/** The list of moves, once it has been asked for. */
export function MovesPanel({ state, lookBack }: { state: TableState; lookBack: LookBack }) {
  const { history, seats, plies } = state;
  const show = setter(showsMoves);
  return (
    <div class="moves-panel">
      <OpeningName opening={openingOf(fensOf(history))} />
      {showsMoves.value ? (
        <History {...{ history, seats, plies, lookBack }} onClose={() => show(false)} />
      ) : (
        plies > 0 && (
          <Button kind="quiet" icon={ScrollText} onClick={() => show(true)}>
            Show the moves
          </Button>
        )
      )}
    </div>
  );
}
