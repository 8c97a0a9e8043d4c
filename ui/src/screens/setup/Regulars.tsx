import type { Signal } from "@preact/signals";
import { UserRound } from "lucide";
import type { PlayerSettings, Seat } from "../../bindings";
import { Button } from "../../kit";
import { setHelped } from "../../preferences";
import { freeSeat, type Plan, withPlayer } from "./plan";

interface Props {
  players: PlayerSettings[];
  plan: Signal<Plan>;
  /** Those of the plan's seats that the board has. */
  seats: Seat[];
}

/** A tap seats one of this device's players, with their help and handicap, or stands them up. */
export function Regulars({ players, plan, seats }: Props) {
  if (players.length === 0) return null;
  const chip = (player: PlayerSettings) => {
    const own = seats.findIndex(({ name, level }) => level === null && name === player.name);
    const [index, sitter] = own < 0 ? [freeSeat(seats), player] : [own, undefined];
    const toggle = () => {
      plan.value = withPlayer(plan.value, index, sitter);
      setHelped(index + 1, sitter?.help ?? false);
    };
    return (
      <Button
        key={player.name}
        icon={UserRound}
        aria-pressed={own >= 0}
        disabled={index < 0}
        onClick={toggle}
      >
        <bdi class="player-name">{player.name}</bdi>
      </Button>
    );
  };
  return (
    <fieldset class="row regulars" aria-label="Seat a player">
      {players.map(chip)}
    </fieldset>
  );
}
