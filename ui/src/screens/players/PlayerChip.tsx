import "./players.css";
import { UserRound } from "lucide";
import { Button, go } from "../../kit";
import { t } from "../../language";
import { present } from "./present";
import { shownName } from "./words";

/** Says whose progress is shown, and leads to the others'. */
export function PlayerChip() {
  const name = shownName(present.value?.settings.name ?? "");
  return (
    <Button
      kind="quiet"
      icon={UserRound}
      label={t("{name}: change player", { name })}
      onClick={() => go("players")}
    >
      <bdi class="player-name">{name}</bdi>
    </Button>
  );
}
