import "./players.css";
import { UserRound } from "lucide";
import { Button, go } from "../../kit";
import { preferences } from "../../preferences";
import { shownName } from "./words";

/** Says whose progress is shown, and leads to the others'. */
export function PlayerChip() {
  const name = shownName(preferences.player.value);
  return (
    <Button
      kind="quiet"
      icon={UserRound}
      label={`${name}: change player`}
      onClick={() => go("players")}
    >
      <bdi class="player-name">{name}</bdi>
    </Button>
  );
}
