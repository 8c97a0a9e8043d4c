import { cast } from "../../backend/cast";
import { library } from "../../backend/library";
import type { PlayerRecord } from "../../bindings";
import { nameOf } from "../../characters";
import { useAnswer } from "../../kit";
import { isolated } from "../../kit/userText";
import { msg, t } from "../../language";
import { figure } from "../../words";
import { query } from "./browsing";
import { Empty } from "./Empty";
import { importsEnded } from "./importing";

const MOST_LISTED = 200;

function Record({ record, onPick }: { record: PlayerRecord; onPick: (name: string) => void }) {
  const { wins, draws, losses } = record;
  const character = cast.find(({ id }) => id === record.character);
  const name = character ? nameOf(character) : isolated(record.name);
  return (
    <tr>
      <th scope="row">
        <button
          type="button"
          title={t("Matches of {name}", { name })}
          onClick={() => onPick(record.name)}
        >
          {name}
        </button>
        <span class="form">
          <span class="won" style={{ flexGrow: wins }} />
          <span class="drawn" style={{ flexGrow: draws }} />
          <span class="lost" style={{ flexGrow: losses }} />
        </span>
      </th>
      <td>{figure(wins)}</td>
      <td>{figure(draws)}</td>
      <td>{figure(losses)}</td>
    </tr>
  );
}

/** Wins, draws and losses for each named player that fits the search. */
export function Players({ onPick }: { onPick: (name: string) => void }) {
  const { search } = query.value;
  const { value, fault } = useAnswer(() => library.players(search), [search, importsEnded.value]);
  if (fault) return <p class="card fault">{fault}</p>;
  if (!value) return null;
  if (value.length === 0) {
    return (
      <Empty title={search.trim() ? t("No player found") : t("No results yet")}>
        <p>
          {t(
            "Type a player’s name when you start a match. When it ends, the result is counted here.",
          )}
        </p>
      </Empty>
    );
  }
  return (
    <div class="card records">
      <table aria-label={t("Players’ results")}>
        <thead>
          <tr>
            {[
              t("Player"),
              t(msg("Wins", "column heading")),
              t(msg("Draws", "column heading")),
              t(msg("Losses", "column heading")),
            ].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {value.map((record) => (
            <Record key={record.id ?? record.name} record={record} onPick={onPick} />
          ))}
        </tbody>
      </table>
      {value.length >= MOST_LISTED && (
        <p class="muted">{t("These are the busiest players. Search to find another.")}</p>
      )}
    </div>
  );
}
