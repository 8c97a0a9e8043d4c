import type { Outcome } from "../../bindings";
import { t } from "../../language";
import { REASONS, resultTitle } from "../../words";

export const overWords = (over: Outcome) =>
  `This position is already over. ${t(REASONS[over.reason])}: ${over.winners.length > 0 ? resultTitle(over, []) : "a draw"}.`;
