import "./ladder.css";
import { ScanSearch } from "lucide";
import { cast } from "../../backend/cast";
import type { TableState } from "../../backend/table";
import type { RatingChange, Afterword as Said, Unrated } from "../../bindings";
import { Button, report } from "../../kit";
import { signed } from "../players/words";
import { openReview } from "../replay/open";
import { Badge } from "./Badge";
import { startChallenge } from "./challenge";

const UNRATED: Record<Unrated, string> = {
  undo: "a move was undone",
  hint: "a hint was used",
  help: "help was on",
  odds: "there was a handicap",
  position: "it began from a set position",
  changed: "seats or rules were changed",
  called: "it was finished early",
  "two-seats": "a player had two seats",
};

const changeWords = ({ name, from, to }: RatingChange) =>
  `${name || "Your rating"} ${to} (${signed(to - from)})`;

/** What a match has done to the ratings, and what to do next. */
export function Afterword({ said, state }: { said: Said; state: TableState }) {
  const { unrated, changes, next } = said;
  const { matchId, seats, plies } = state;
  const opponent = next && cast[next[1].rung];
  // Against the one who has just won, Rematch is the way on.
  const isNew = opponent && !seats.some(({ name }) => name === opponent.name);
  return (
    <div class="afterword">
      <p class="muted">
        {unrated
          ? `Not rated: ${UNRATED[unrated]}.`
          : changes.map((change) => <span key={change.name}>{changeWords(change)}</span>)}
      </p>
      {isNew && (
        <Button onClick={() => startChallenge(...next).catch(report)}>
          <Badge name={opponent.name} />
          Next: {opponent.name}
        </Button>
      )}
      {matchId !== null && plies > 0 && (
        <Button icon={ScanSearch} onClick={() => openReview(matchId)}>
          Review
        </Button>
      )}
    </div>
  );
}
