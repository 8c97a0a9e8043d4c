import { UserRound } from "lucide";
import type { PlayerView, Seat } from "../../bindings";
import { Button } from "../../kit";
import { t } from "../../language";
import { roster } from "../players/present";
import { shownName } from "../players/words";
import { NOBODY, type Plan } from "./plan";
import { freeSeat, withPlayer, withSeat } from "./seating";

interface Props {
  plan: Plan;
  /** Those of the plan's seats that the board has. */
  seats: Seat[];
  onChange: (plan: Plan) => void;
}

/** A tap seats one of this device's players, with their help and handicap, or stands them up. */
export function Regulars({ plan, seats, onChange }: Props) {
  const named = (roster.value ?? []).filter(({ settings }) => settings.name);
  if (named.length === 0) return null;
  const chip = (player: PlayerView) => {
    const [own, free] = [seats.findIndex(({ id }) => id === player.id), freeSeat(seats)];
    const toggle = () =>
      onChange(own < 0 ? withPlayer(plan, free, player) : withSeat(plan, own, NOBODY));
    return (
      <Button
        key={player.id}
        icon={UserRound}
        aria-pressed={own >= 0}
        disabled={own < 0 && free < 0}
        onClick={toggle}
      >
        <bdi class="player-name">{shownName(player.settings.name)}</bdi>
      </Button>
    );
  };
  return (
    <fieldset class="row regulars" aria-label={t("Seat a player")}>
      {named.map(chip)}
    </fieldset>
  );
}
