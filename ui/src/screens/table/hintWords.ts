import type { Hint } from "../../bindings";
import { t } from "../../language";
import { shownMove } from "../../language/moves";
import { meritWords } from "../replay/reasons";

/** As in "Hint: try Nxd5. It wins a rook." */
export function hintWords({ san, merit }: Hint): string {
  const advice = t("Hint: try {move}.", { move: shownMove(san) });
  return merit ? `${advice} ${meritWords(merit)}` : advice;
}
