import "./ladder.css";
import { ScanSearch } from "lucide";
import { cast } from "../../backend/cast";
import type { TableState } from "../../backend/table";
import type { RatingChange, Afterword as Said, Unrated } from "../../bindings";
import { Button, report } from "../../kit";
import { type Message, msg, t } from "../../language";
import { playerName } from "../../words";
import { runningScore, startChallenge } from "../players/begin";
import { shownName, signed } from "../players/words";
import { openReview } from "../replay/open";
import { Badge } from "./Badge";

/** A friendly match was never meant to be rated, so nothing is said of it. */
const UNRATED: Record<Unrated, Message | null> = {
  undo: msg("Not rated: a move was undone."),
  hint: msg("Not rated: a hint was used."),
  help: msg("Not rated: help was on."),
  odds: msg("Not rated: there was a handicap."),
  position: msg("Not rated: it began from a set position."),
  changed: msg("Not rated: seats or rules were changed."),
  called: msg("Not rated: it was finished early."),
  "two-seats": msg("Not rated: a player had two seats."),
  "uneven-teams": msg("Not rated: the teams were of different sizes."),
  friendly: null,
};

function changeWords({ name, from, to }: RatingChange) {
  const values = { name: shownName(name), rating: String(to), change: signed(to - from) };
  return t(
    name ? "{name}’s rating {rating} ({change})" : "Your rating {rating} ({change})",
    values,
  );
}

function RunningScore({ state }: { state: TableState }) {
  const { seats } = state;
  const wins = runningScore(state);
  if (!wins || seats.filter(({ level }) => level === null).length < 2) return null;
  const scores = wins.map((count, index) => `${playerName(seats, index + 1)} ${count}`);
  return <p class="running-score">{t("Wins so far: {scores}", { scores: scores.join(" · ") })}</p>;
}

/** What a match has done to the ratings, and what to do next. */
export function Afterword({ said, state }: { said: Said; state: TableState }) {
  const { unrated, changes, next } = said;
  const { matchId, seats, plies } = state;
  const opponent = next && cast[next[1].rung];
  // Against the one who has just won, Rematch is the way on.
  const isNew = opponent && !seats.some(({ id }) => id === opponent.id);
  // What a fall has cost stands, whatever came after it.
  const whyNot = changes.length === 0 && unrated && UNRATED[unrated];
  return (
    <div class="afterword">
      <RunningScore state={state} />
      <p class="muted">
        {whyNot
          ? t(whyNot)
          : changes.map((change) => <span key={change.name}>{changeWords(change)}</span>)}
      </p>
      {isNew && (
        <Button onClick={() => startChallenge(...next).catch(report)}>
          <Badge name={opponent.name} />
          {t("Next: {name}", { name: opponent.name })}
        </Button>
      )}
      {matchId !== null && plies > 0 && (
        <Button icon={ScanSearch} onClick={() => openReview(matchId)}>
          {t("Review")}
        </Button>
      )}
    </div>
  );
}
