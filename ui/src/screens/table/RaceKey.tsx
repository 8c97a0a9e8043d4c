import type { RaceView } from "../../bindings";
import { PieceIcon } from "../../board";

/** What each capture and a mate are worth, and whether a mate would be enough. */
export function RaceKey({ race }: { race: RaceView }) {
  return (
    <div class="race-key">
      <ul aria-label="Points for a capture or a mate">
        {race.captures.map(({ role, points }) => (
          <li key={role}>
            <PieceIcon role={role} army={null} />
            <span class="spoken">{role}</span>
            <b>{points}</b>
          </li>
        ))}
        <li>
          Mate <b>{race.mate}</b>
        </li>
      </ul>
      <p>
        {race.mateWouldWin
          ? "A mate on this turn would win the race."
          : "Captures and mates score points."}
      </p>
    </div>
  );
}
