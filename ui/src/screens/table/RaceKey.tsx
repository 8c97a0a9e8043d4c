import type { RaceView } from "../../bindings";
import { PieceIcon } from "../../board";
import { t } from "../../language";
import { roleName } from "../../words";

/** What each capture and a mate are worth, and whether a mate would be enough. */
export function RaceKey({ race }: { race: RaceView }) {
  return (
    <div class="race-key">
      <ul aria-label={t("Points for a capture or a checkmate")}>
        {race.captures.map(({ role, points }) => (
          <li key={role}>
            <PieceIcon role={role} army={null} />
            <span class="spoken">{roleName(role)}</span>
            <b>{points}</b>
          </li>
        ))}
        <li>
          {t("Checkmate")} <b>{race.mate}</b>
        </li>
      </ul>
      <p>
        {t(
          race.mateWouldWin
            ? "A checkmate now would win the race."
            : "Capture pieces to score points.",
        )}
      </p>
    </div>
  );
}
