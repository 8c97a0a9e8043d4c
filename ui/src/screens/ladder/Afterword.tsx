import "./ladder.css";
import type { TableState } from "../../backend/table";
import type { RatingChange, Afterword as Said, Unrated } from "../../bindings";
import { type Message, msg, t } from "../../language";
import { unmirrored } from "../../language/moves";
import { factsOf, playerName } from "../../words";
import { runningScore } from "../players/begin";
import { shownName, signed } from "../players/words";
import { Takeaway } from "../replay/Takeaway";
import { isLostHere, youOf } from "../table/sitting";

/** A friendly match was never meant to be rated, so nothing is said of it. */
const UNRATED: Record<Unrated, Message | null> = {
  undo: msg("Not rated: a move was undone."),
  hint: msg("Not rated: a hint was used."),
  help: msg("Not rated: danger signs were on."),
  odds: msg("Not rated: there was a handicap."),
  position: msg("Not rated: it began from a set position."),
  changed: msg("Not rated: seats or rules were changed."),
  called: msg("Not rated: it was finished early."),
  "two-seats": msg("Not rated: a player had two seats."),
  "uneven-teams": msg("Not rated: the teams were of different sizes."),
  friendly: null,
};

function changeWords({ name, from, to }: RatingChange, isAlone: boolean) {
  const values = {
    name: shownName(name),
    rating: String(to),
    change: unmirrored(signed(to - from)),
  };
  return t(
    name && !isAlone ? "{name}’s rating {rating} ({change})" : "Your rating {rating} ({change})",
    values,
  );
}

function RunningScore({ state }: { state: TableState }) {
  const { seats } = state;
  const wins = runningScore(state);
  if (!wins || seats.filter(({ level }) => level === null).length < 2 || youOf(state)) return null;
  const scores = wins.map((count, index) =>
    t("{name} {count}", { name: playerName(seats, index + 1), count }),
  );
  return <p class="running-score">{t("Wins so far: {scores}", { scores: factsOf(scores) })}</p>;
}

/** What there is to learn from a match, and what it has done to the ratings. */
export function Afterword({ said, state }: { said: Said | null; state: TableState }) {
  const { unrated, changes = [] } = said ?? {};
  const you = youOf(state);
  // What a fall has cost stands, whatever came after it.
  const whyNot = changes.length === 0 && unrated && UNRATED[unrated];
  return (
    <div class="afterword">
      {you && isLostHere(state) && <Takeaway army={you} />}
      <RunningScore state={state} />
      <p class="muted">
        {whyNot
          ? t(whyNot)
          : changes.map((change) => (
              <span key={change.name}>{changeWords(change, you !== undefined)}</span>
            ))}
      </p>
    </div>
  );
}
