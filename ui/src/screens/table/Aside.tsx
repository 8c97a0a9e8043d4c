import type { TableState } from "../../backend/table";
import { Face } from "../../characters/Face";
import { t } from "../../language";
import { playerName } from "../../words";
import { RaceKey } from "./RaceKey";
import type { Reaction } from "./reactions";

/** What stands in the place of the notices while there are none. */
export function Aside({ state, reaction }: { state: TableState; reaction?: Reaction }) {
  const { seats, scene } = state;
  if (!reaction?.words) return scene.race && <RaceKey race={scene.race} />;
  const { army, mood, words } = reaction;
  return (
    <div key={words} class="speech">
      <Face seat={seats[army - 1]} mood={mood} />
      <p>
        <b>{playerName(seats, army)}</b> {t(words)}
      </p>
    </div>
  );
}
