import type { Outcome } from "../../bindings";
import { t } from "../../language";
import { REASONS, resultTitle } from "../../words";

export const overWords = (over: Outcome) =>
  t("This position is already over. {reason}: {result}.", {
    reason: t(REASONS[over.reason]),
    result: resultTitle(over, []),
  });
