import "./setup.css";
import type { Scene, Seat } from "../../bindings";
import { armyName, Emblem, type Options, Select } from "../../kit";
import { teamName } from "../../words";

const LEVELS = ["Beginner", "Novice", "Casual", "Solid", "Sharp", "Strong", "Expert", "Fiercest"];

export const AI_LEVELS = LEVELS.map(
  (name, index) => [index + 1, `AI ${index + 1} · ${name}`] as const,
);

const CONTROLLERS: Options<number | null> = [[null, "Person"], ...AI_LEVELS];

interface Props {
  seats: Seat[];
  /** It tells the teams. */
  scene?: Scene;
  /** A name is passed on letter by letter, rather than once it is finished. */
  eager?: boolean;
  onChange: (army: number, seat: Seat) => void;
}

/** Each seat's name, and whether a person or an AI plays it. */
export function SeatFields({ seats, scene, eager, onChange }: Props) {
  return seats.map((seat, index) => {
    const army = index + 1;
    const team = teamName(scene, army);
    const rename = ({ currentTarget }: { currentTarget: HTMLInputElement }) =>
      onChange(army, { ...seat, name: currentTarget.value.trim() });
    return (
      <div class="seat" key={army}>
        <Emblem army={army} />
        <input
          class="input"
          aria-label={`${armyName(army)}’s name`}
          placeholder={armyName(army)}
          maxLength={40}
          autocomplete="off"
          spellcheck={false}
          defaultValue={seat.name}
          onInput={eager ? rename : undefined}
          onChange={rename}
        />
        {team && <span class="muted">{team}</span>}
        <Select
          label={`Who plays ${armyName(army)}`}
          options={CONTROLLERS}
          value={seat.level}
          onChange={(level) => onChange(army, { ...seat, level })}
        />
      </div>
    );
  });
}
