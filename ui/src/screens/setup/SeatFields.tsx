import "./setup.css";
import { LifeBuoy } from "lucide";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { cast, characterAt } from "../../backend/cast";
import { aiSeat } from "../../backend/strength";
import type { Scene, Seat } from "../../bindings";
import { armyName, Button, Emblem, type Options, Select, toast } from "../../kit";
import { isHelped, setHelped } from "../../preferences";
import { teamName } from "../../words";
import { withLevel } from "./plan";

const LEVELS = ["Beginner", "Novice", "Casual", "Solid", "Sharp", "Strong", "Expert", "Fiercest"];

export const AI_LEVELS = LEVELS.map(
  (name, index) => [index + 1, `AI ${index + 1} · ${name}`] as const,
);

/** A person, a plain level, or a character by name. */
const controllers = (): Options<number | string | null> => [
  [null, "Person"],
  ...AI_LEVELS,
  ...cast.map(({ name, rating }) => [name, `${name} · ${rating}`] as const),
];

function withController(seat: Seat, chosen: number | string | null): Seat {
  if (typeof chosen !== "string") return withLevel(seat, chosen);
  const character = cast.find(({ name }) => name === chosen);
  return character ? { ...aiSeat(character.rating), name: chosen, id: character.id } : seat;
}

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
  const [team, character] = [teamName(scene, army), characterAt(seat)];
  const field = useRef<HTMLInputElement>(null);
  // A name that is being typed is left alone, spaces and all.
  useLayoutEffect(() => {
    if (field.current && field.current.value.trim() !== seat.name) field.current.value = seat.name;
  }, [seat.name]);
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
        ref={field}
        readOnly={character !== undefined}
        onInput={eager ? rename : undefined}
        onChange={rename}
      />
      {team && <span class="muted">{team}</span>}
      {children}
      <Select
        label={`Who plays ${armyName(army)}`}
        options={controllers()}
        value={character?.name ?? seat.level}
        onChange={(chosen) => onChange(army, withController(seat, chosen))}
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
