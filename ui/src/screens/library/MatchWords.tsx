import { TriangleAlert } from "lucide";
import { boardTitle } from "../../backend";
import type { LibraryRow } from "../../bindings";
import { Thumbnail } from "../../board";
import { Emblem, Icon, messageOf } from "../../kit";
import { isolated } from "../../kit/userText";
import { msg, t } from "../../language";
import { factsOf } from "../../words";
import { OpeningName } from "../openings";
import { dateWords, isUnfinished, movesWords, outcomeWords, rowName, seatWords } from "./cards";

/** A card's picture and text, or why the match cannot be read. */
export function MatchWords({ card, problem }: Pick<LibraryRow, "card" | "problem">) {
  if (!card) {
    return (
      <>
        <span class="thumbnail">
          <Icon of={TriangleAlert} />
        </span>
        <div class="match-words">
          <h2>{rowName(card)}</h2>
          <p class="fault">{messageOf(problem)}</p>
        </div>
      </>
    );
  }
  const { board, seats, plies, date, event, tryout } = card;
  if (card.design) {
    const players = t("{count, plural, one {# player} other {# players}}", { count: seats.length });
    return (
      <>
        <Thumbnail board={board} pieces={card.pieces} />
        <div class="match-words">
          <h2>{rowName(card)}</h2>
          <p class="muted">{factsOf([boardTitle(board), players, dateWords(date)])}</p>
        </div>
      </>
    );
  }
  const facts = [boardTitle(board), movesWords(plies), dateWords(date), event && isolated(event)];
  return (
    <>
      <Thumbnail board={board} pieces={card.pieces} />
      <div class="match-words">
        <h2>{rowName(card)}</h2>
        <p class="players">
          {seats.map((_, index) => (
            <span key={index}>
              <Emblem army={index + 1} />
              <bdi>{seatWords(seats, index + 1)}</bdi>
            </span>
          ))}
        </p>
        <p class={isUnfinished(card) ? "outcome unfinished" : "outcome"}>{outcomeWords(card)}</p>
        <p class="muted">
          {factsOf([
            tryout && t(msg("Tryout", "a practice match, played on from a saved one")),
            card.keptApart && t("Another version of a match by link"),
            ...facts,
          ])}
        </p>
        <OpeningName opening={card.opening ?? undefined} />
      </div>
    </>
  );
}
