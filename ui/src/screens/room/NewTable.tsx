import "./room.css";
import { TABLE_SCREEN } from "../../backend/room";
import type { RoomClient } from "../../backend/room/client";
import { AI_RATINGS, aiWords, strengthOf } from "../../backend/strength";
import type { Forfeit, SeatPlan, Start } from "../../bindings";
import { LEVEL_RATINGS } from "../../bindings/ratings";
import { armyName, ChoiceField, Emblem, type Options, replace, Select, Switch } from "../../kit";
import { preference } from "../../preferences";
import { teamName } from "../../words";
import { hasShapeOf, isPlan, type Plan, USUAL_PLAN } from "../setup/plan";
import { type SeatsProps, SetupForm } from "../setup/Setup";
import { Offline } from "./Offline";

/** A number is an AI's rating or, up to 8, its level. */
type Who = "mine" | "open" | number;

const ratingOf = (strength: number) => LEVEL_RATINGS[strength - 1] ?? strength;

function holders(present: Who): Options<Who> {
  const isListed = typeof present === "string" || AI_RATINGS.includes(present);
  const strengths = isListed ? AI_RATINGS : [...AI_RATINGS, present];
  const ais = strengths.map((it) => [it, aiWords(ratingOf(it))] as const);
  return [["mine", "This device"], ["open", "Open to guests"], ...ais];
}

const USUAL_TERMS = {
  who: ["mine", "open", "open", "open", "open", "open"] as Who[],
  shuffle: false,
  unlisted: false,
  assist: false,
  graceSeconds: 120,
  forfeit: "ai" as Forfeit,
};

const plan = preference<Plan>(
  "tableSetup",
  {
    ...USUAL_PLAN,
    board: "classic",
    options: { ...USUAL_PLAN.options, draws: "tournament" },
    clock: { minutes: 10, increment: 5 },
  },
  isPlan,
);

const terms = preference(
  "tableTerms",
  USUAL_TERMS,
  (saved) => hasShapeOf(saved, USUAL_TERMS) && (saved as typeof USUAL_TERMS).who?.length === 6,
);

/** The value and the `onChange` of a control for one of the terms. */
function term<Key extends keyof typeof USUAL_TERMS>(key: Key) {
  const onChange = (value: (typeof USUAL_TERMS)[Key]) => {
    terms.value = { ...terms.value, [key]: value };
  };
  return { value: terms.value[key], onChange };
}

function Seats({ start, scene }: SeatsProps) {
  const { value: who, onChange } = term("who");
  return (
    <>
      <h2>Seats</h2>
      {who.slice(0, start.seats.length).map((holder, index) => (
        <div class="room-seat" key={index}>
          <Emblem army={index + 1} />
          <span class="field-words">
            <b>{armyName(index + 1)}</b>
            <span class="muted">{teamName(scene, index + 1)}</span>
          </span>
          <Select
            label={`Who plays ${armyName(index + 1)}`}
            options={holders(holder)}
            value={holder}
            onChange={(chosen) => onChange(who.with(index, chosen))}
          />
        </div>
      ))}
      <Switch
        label="Shuffle the seats"
        help="They are dealt at the start, unless some have a handicap or a chosen team."
        {...term("shuffle")}
      />
    </>
  );
}

function Terms() {
  return (
    <section class="card stack">
      <h2>Guests</h2>
      <Switch label="Unlisted" help="Only those with its link find it." {...term("unlisted")} />
      <Switch label="Allow help" help="Hint, and warnings of mate." {...term("assist")} />
      <ChoiceField
        label="Wait for a missing player"
        options={[
          [30, "30 s"],
          [60, "1 min"],
          [120, "2 min"],
          [600, "10 min"],
        ]}
        {...term("graceSeconds")}
      />
      <ChoiceField
        label="After that, the seat"
        options={[
          ["ai", "Goes to an AI"],
          ["resign", "Resigns"],
        ]}
        {...term("forfeit")}
      />
    </section>
  );
}

/** People who have a table to themselves at one device go by their colours. */
function seatPlans(who: Who[]): SeatPlan[] {
  const shared = who.filter((holder) => holder === "mine").length > 1;
  const byColour = shared && !who.includes("open");
  return who.map((holder) => {
    if (typeof holder === "number") return { type: "ai", ...strengthOf(ratingOf(holder)) };
    if (holder === "open") return { type: "open" };
    return { type: "mine", name: byColour ? "" : null };
  });
}

export function NewTable({ client }: { client: RoomClient }) {
  const open = async ({ seats, ...start }: Start) => {
    const { who, ...chosen } = terms.value;
    const plan = { terms: { ...start, ...chosen }, seats: seatPlans(who.slice(0, seats.length)) };
    const answer = await client.tell({ type: "create", plan });
    if (answer.type === "created") replace(TABLE_SCREEN, answer.table);
  };
  return (
    <SetupForm
      title="New table"
      verb="Open the table"
      plan={plan}
      seats={(shown) => <Seats {...shown} />}
      people={({ seats }) =>
        seats.filter((_, index) => typeof terms.value.who[index] === "string").length
      }
      onStart={open}
    >
      <Terms />
      <Offline client={client} />
    </SetupForm>
  );
}
