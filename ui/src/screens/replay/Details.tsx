import { boardTitle } from "../../backend";
import type { ReplayView } from "../../bindings";
import { armyName, Dialog } from "../../kit";
import { msg, t } from "../../language";
import { controlWords, optionsWords } from "../../words";
import { dateWords, movesWords, outcomeWords, seatWords, titleOf } from "../library/cards";

/** PGN's tags whose facts have a line of our own. */
const TAGS_SAID = ["Date", "Result"];

function rowsOf({ card, options, clock, tags }: ReplayView): (readonly [string, string])[] {
  const { seats } = card;
  const draws = t(
    options.draws === "casual" ? "Draws happen by themselves" : "Draws must be claimed",
  );
  const rules = seats.length === 2 ? draws : optionsWords(options);
  const own = [
    [t("Name"), titleOf(card)],
    [t("Board"), boardTitle(card.board)],
    ...seats.map((_, index) => [armyName(index + 1), seatWords(seats, index + 1)] as const),
    [t("Result"), outcomeWords(card)],
    [t(msg("Length", "of a match")), movesWords(card.plies)],
    [t("Date"), dateWords(card.date)],
    [t("Clock"), clock ? controlWords(clock) : ""],
    [t("Rules"), card.imported && seats.length === 2 ? "" : rules],
  ] as const;
  const said = (name: string) => TAGS_SAID.includes(name) || (clock && name === "TimeControl");
  // PGN writes what is unknown as question marks or a dash.
  return [...own, ...tags.filter(([name]) => !said(name))].filter(
    ([, value]) => !/^[?.-]*$/.test(value),
  );
}

/** Who played, when and under which rules, and an imported game's tags. */
export function Details({ view, onClose }: { view: ReplayView; onClose: () => void }) {
  return (
    <Dialog title={t("About this match")} onClose={onClose}>
      <dl class="facts">
        {rowsOf(view).map(([name, value], index) => (
          <div key={index}>
            <dt class="muted">{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
