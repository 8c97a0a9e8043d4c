import { boardTitle } from "../../backend";
import type { ReplayView } from "../../bindings";
import { armyName, Dialog } from "../../kit";
import { countOf, optionsWords } from "../../words";
import { dateWords, outcomeWords, seatWords, titleOf } from "../library/cards";

function factsOf({ card, options, clock, tags }: ReplayView): (readonly [string, string])[] {
  const { seats } = card;
  const rules = seats.length === 2 ? `${options.draws} draws` : optionsWords(options);
  const own = [
    ["Name", titleOf(card)],
    ["Board", boardTitle(card.board)],
    ...seats.map((_, index) => [armyName(index + 1), seatWords(seats, index + 1)] as const),
    ["Result", outcomeWords(card)],
    ["Length", countOf(card.plies, "ply", "plies")],
    ["Played", dateWords(card.date)],
    ["Clock", clock ? `${clock.minutes} min + ${clock.increment} s` : ""],
    ["Rules", card.imported && seats.length === 2 ? "" : rules],
  ] as const;
  const said = (name: string) =>
    name === "Date" || (clock && name === "TimeControl") || own.some(([other]) => other === name);
  // PGN writes what is unknown as question marks or a dash.
  return [...own, ...tags.filter(([name]) => !said(name))].filter(
    ([, value]) => !/^[?.-]*$/.test(value),
  );
}

/** Who played, when and under which rules, and an imported game's tags. */
export function Details({ view, onClose }: { view: ReplayView; onClose: () => void }) {
  return (
    <Dialog title="About this match" onClose={onClose}>
      <dl class="facts">
        {factsOf(view).map(([name, value], index) => (
          <div key={index}>
            <dt class="muted">{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
