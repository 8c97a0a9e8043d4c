import "./setup.css";
import { LifeBuoy } from "lucide";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Helped } from "../../backend/table";
import type { Scene } from "../../bindings";
import { nameOf } from "../../characters";
import { Face } from "../../characters/Face";
import { armyName, Button, Emblem, Select, toast } from "../../kit";
import { msg, t } from "../../language";
import { teamName } from "../../words";
import { controllersOf, type Offer } from "./controllers";
import type { PlannedSeat } from "./plan";
import { isPerson } from "./seating";
import { WhoIsThat } from "./WhoIsThat";

export const HELP_WORDS = msg(
  "Marks pieces in danger, and moves that lose one. Tap a square to see who attacks it.",
);

function HelpToggle({ army, help }: { army: number; help: Helped }) {
  const helped = help.isOn(army);
  const toggle = () => {
    help.set(army, !helped);
    if (!helped) toast(t(HELP_WORDS));
  };
  return (
    <Button
      kind="quiet"
      icon={LifeBuoy}
      label={t("Danger signs for {army}", { army: armyName(army) })}
      aria-pressed={helped}
      onClick={toggle}
    >
      {t("Danger signs")}
    </Button>
  );
}

interface Shared extends Offer {
  /** It tells the teams. */
  scene?: Scene;
  /** Someone else takes the seat. Without `onType`, also a finished name for whoever sits there. */
  onChange: (army: number, seat: PlannedSeat) => void;
  /** Hears a name letter by letter. */
  onType?: (army: number, name: string) => void;
}

interface RowProps extends Shared {
  army: number;
  seat: PlannedSeat;
  children?: ComponentChildren;
}

/** A seat's name, and who plays it. */
export function SeatRow({ army, seat, scene, onChange, onType, children, ...offer }: RowProps) {
  const [team, controllers] = [teamName(scene, army), controllersOf(seat, offer)];
  const field = useRef<HTMLInputElement>(null);
  const name = nameOf(seat);
  // A name that is being typed is left alone, spaces and all.
  useLayoutEffect(() => {
    if (field.current && field.current.value.trim() !== name) field.current.value = name;
  }, [name]);
  const [doubtful, setDoubtful] = useState<string>();
  const finish = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    const typed = currentTarget.value.trim();
    if (seat.id && seat.name && typed && typed !== seat.name) setDoubtful(typed);
    else onChange(army, { ...seat, name: typed });
    // The name shows once it has been accepted.
    currentTarget.value = seat.name;
  };
  const choose = (key: string) => {
    const chosen = controllers.all.find((it) => it.key === key);
    if (chosen) onChange(army, chosen.seat);
  };
  const colour = { army: armyName(army) };
  return (
    <div class="seat">
      <Emblem army={army} />
      <Face seat={seat} />
      <input
        class="input"
        aria-label={t("{army}’s name", colour)}
        placeholder={armyName(army)}
        maxLength={40}
        autocomplete="off"
        spellcheck={false}
        ref={field}
        readOnly={!isPerson(seat)}
        onInput={(event) => onType?.(army, event.currentTarget.value.trim())}
        onChange={onType ? undefined : finish}
      />
      {team && <span class="muted team">{team}</span>}
      {children}
      <Select
        label={t("Who plays {army}", colour)}
        options={controllers.all.map(({ key, text }) => [key, text])}
        value={controllers.key}
        onChange={choose}
      />
      {doubtful && (
        <WhoIsThat
          {...{ seat, name: doubtful }}
          onChoose={(chosen) => onChange(army, chosen)}
          onClose={() => setDoubtful(undefined)}
        />
      )}
    </div>
  );
}

interface Props extends Shared {
  seats: PlannedSeat[];
  /** Null where no help is allowed. */
  help: Helped | null;
}

export function SeatFields({ seats, help, ...shared }: Props) {
  return seats.map((seat, index) => (
    <SeatRow key={index} army={index + 1} seat={seat} {...shared}>
      {isPerson(seat) && help && <HelpToggle army={index + 1} help={help} />}
    </SeatRow>
  ));
}
