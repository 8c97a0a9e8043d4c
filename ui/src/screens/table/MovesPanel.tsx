import { ScrollText } from "lucide";
import type { TableState } from "../../backend/table";
import { Button } from "../../kit";
import { t } from "../../language";
import { setter } from "../../preferences";
import { fensOf, OpeningName, openingOf } from "../openings";
import { History } from "./History";
import { showsMoves } from "./looks";
import { youOf } from "./sitting";
import type { LookBack } from "./useLookBack";

/** The list of moves, once it has been asked for. */
export function MovesPanel({ state, lookBack }: { state: TableState; lookBack: LookBack }) {
  const { history, seats, plies } = state;
  const show = setter(showsMoves);
  return (
    <div class="moves-panel">
      <OpeningName opening={openingOf(fensOf(history))} />
      {showsMoves.value ? (
        <History
          {...{ history, seats, plies, lookBack }}
          you={youOf(state)}
          onClose={() => show(false)}
        />
      ) : (
        plies > 0 && (
          <Button kind="quiet" icon={ScrollText} onClick={() => show(true)}>
            {t("Show the moves")}
          </Button>
        )
      )}
    </div>
  );
}
