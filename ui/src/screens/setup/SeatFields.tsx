import "./setup.css";
import { LifeBuoy } from "lucide";
import type { ComponentChildren } from "preact";
import type { Scene, Seat } from "../../bindings";
import { armyName, Button, Emblem, type Options, Select, toast } from "../../kit";
import { isHelped, setHelped } from "../../preferences";
import { teamName } from "../../words";

const LEVELS = ["Beginner", "Novice", "Casual", "Solid", "Sharp", "Strong", "Expert", "Fiercest"];

export const AI_LEVELS = LEVELS.map(
  (name, index) => [index + 1, `AI ${index + 1} · ${name}`] as const,
);

const CONTROLLERS: Options<number | null> = [[null, "Person"], ...AI_LEVELS];

export const HELP_WORDS =
  "Marks pieces that can be won and moves that lose one. Tap a cell to see who attacks it.";

function HelpToggle({ army }: { army: number }) {
  const helped = isHelped(army);
  const toggle = () => {
    setHelped(army, !helped);
    if (!helped) toast(`Help for ${armyName(army)}: ${HELP_WORDS}`);
  };
  return (
    <Button
      kind="quiet"
      icon={LifeBuoy}
      label={`Help for ${armyName(army)}`}
      aria-pressed={helped}
      onClick={toggle}
    >
      Help
    </Button>
  );
}

interface Shared {
  /** It tells the teams. */
  scene?: Scene;
  /** A name is passed on letter by letter, rather than once it is finished. */
  eager?: boolean;
  onChange: (army: number, seat: Seat) => void;
}

interface RowProps extends Shared {
  army: number;
  seat: Seat;
  children?: ComponentChildren;
}

/** A seat's name, and whether a person or an AI plays it. */
export function SeatRow({ army, seat, scene, eager, onChange, children }: RowProps) {
  const team = teamName(scene, army);
  const rename = ({ currentTarget }: { currentTarget: HTMLInputElement }) =>
    onChange(army, { ...seat, name: currentTarget.value.trim() });
  return (
    <div class="seat">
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
      {children}
      <Select
        label={`Who plays ${armyName(army)}`}
        options={CONTROLLERS}
        value={seat.level}
        onChange={(level) => onChange(army, { ...seat, level })}
      />
    </div>
  );
}

export function SeatFields({ seats, ...shared }: Shared & { seats: Seat[] }) {
  return seats.map((seat, index) => (
    <SeatRow key={index} army={index + 1} seat={seat} {...shared}>
      {seat.level === null && <HelpToggle army={index + 1} />}
    </SeatRow>
  ));
}
