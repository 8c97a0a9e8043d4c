// Who plays each army.

import type { Signal } from "@preact/signals";
import type { Helped } from "../../backend/table";
import type { Scene } from "../../bindings";
import { Button } from "../../kit";
import { type Message, msg, t } from "../../language";
import { setter } from "../../preferences";
import { playerNamed } from "../players/present";
import { NOBODY, type Plan, type PlannedSeat, termsOf } from "./plan";
import { Regulars } from "./Regulars";
import { SeatFields } from "./SeatFields";
import { isPerson, withFriends, withPeople, withPlayer, withSeat } from "./seating";

interface Seating {
  text: Message;
  apply: (plan: Plan) => Plan;
  /** `people` are those at this device. */
  holds: (people: number, armies: number) => boolean;
}

const WITH_FRIENDS: Seating = { text: msg("With friends"), apply: withFriends, holds: () => false };

const SEATINGS: Seating[] = [
  {
    text: msg("Me against AIs"),
    apply: (it) => withPeople(it, 1),
    holds: (people) => people === 1,
  },
  {
    text: msg("All people"),
    apply: (it) => withPeople(it, it.seats.length),
    holds: (people, armies) => people === armies,
  },
  WITH_FRIENDS,
  { text: msg("Watch the AIs"), apply: (it) => withPeople(it, 0), holds: (people) => people === 0 },
];

const helpIn = (plan: Signal<Plan>): Helped => ({
  isOn: (army) => termsOf(plan.value)[army - 1]?.help ?? false,
  set(army, help) {
    const terms = termsOf(plan.value).map((own, index) =>
      index === army - 1 ? { ...own, help } : own,
    );
    plan.value = { ...plan.value, terms };
  },
});

/** Another name is another person: a player of this device, or a new one. */
function withTypedName(plan: Plan, army: number, name: string): Plan {
  const [index, known] = [army - 1, name ? playerNamed(name) : undefined];
  const seat = plan.seats[index];
  if (name === seat?.name) return plan;
  const isFree = known && !plan.seats.some(({ id }) => id === known.id);
  const seated = isFree ? withPlayer(plan, index, known) : plan;
  const terms = isFree || !seat?.id || !seat.name ? termsOf(seated)[index] : undefined;
  return withSeat(seated, index, { ...NOBODY, name, id: isFree ? known.id : null }, terms);
}

interface Props {
  plan: Signal<Plan>;
  /** The board's seats, with all that was left open filled in. */
  seats: PlannedSeat[];
  scene?: Scene;
  allowsHelp: boolean;
  /** One of the usual seatings has been chosen. */
  onSeated?: () => void;
}

export function Seats({ plan, seats, scene, allowsHelp, onSeated }: Props) {
  const [setPlan, people] = [setter(plan), seats.filter(isPerson).length];
  const hasFriends = seats.some(({ friend }) => friend);
  const choose = ({ apply }: Seating) => {
    setPlan(apply(plan.value));
    onSeated?.();
  };
  return (
    <>
      <div class="seatings">
        {SEATINGS.map((seating) => (
          <Button
            key={seating.text.english}
            aria-pressed={
              hasFriends ? seating === WITH_FRIENDS : seating.holds(people, seats.length)
            }
            onClick={() => choose(seating)}
          >
            {t(seating.text)}
          </Button>
        ))}
      </div>
      <Regulars plan={plan.value} seats={seats} onChange={setPlan} />
      <SeatFields
        {...{ seats, scene }}
        suggests
        friends
        help={allowsHelp ? helpIn(plan) : null}
        onType={(army, name) => setPlan(withTypedName(plan.value, army, name))}
        onChange={(army, seat) => setPlan(withSeat(plan.value, army - 1, seat))}
      />
    </>
  );
}
