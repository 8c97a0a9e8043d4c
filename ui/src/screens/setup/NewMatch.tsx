// Setup for a match at this device.

import { useState } from "preact/hooks";
import { boards } from "../../backend";
import { cast } from "../../backend/cast";
import { openTable } from "../../backend/local";
import { players } from "../../backend/players";
import type { Experience, Seat, Start, Suggestion } from "../../bindings";
import { Button, leaveFor, replace, Switch, useAnswer } from "../../kit";
import { type Message, msg, t } from "../../language";
import { preference, setter } from "../../preferences";
import { openEditor, unescaped } from "../editor/address";
import { asksRating, beginMatch } from "../players/begin";
import { FirstQuestion } from "../players/FirstQuestion";
import {
  choosePlayer,
  playerNamed,
  present,
  presentId,
  refreshPlayers,
  roster,
} from "../players/present";
import { isPlan, NOBODY, type Plan, SUGGESTED, termsOf, USUAL_PLAN } from "./plan";
import { Regulars } from "./Regulars";
import { type Help, SeatFields } from "./SeatFields";
import { type SeatsProps, SetupForm } from "./Setup";
import {
  isPerson,
  withPeople,
  withPlayer,
  withPresent,
  withRoster,
  withSeat,
  withSuggestions,
} from "./seating";

const plan = preference("setup", USUAL_PLAN, isPlan);
const setPlan = setter(plan);

const armiesOf = ({ board }: Plan) => boards.find(({ id }) => id === board)?.armies ?? 0;

// The plan follows renames and removals as they happen, so it never holds a name that has gone.
roster.subscribe((saved) => saved && setPlan(withRoster(plan.value, saved, cast)));

/** A player whose settings have changed is seated on the new terms. */
const seatedWith = preference("seatedWith", "");

function seatPresent() {
  const [player, armies] = [present.value, armiesOf(plan.value)];
  if (!player) return;
  const seated = withPresent(plan.value, armies, player);
  const index = seated.seats.findIndex((seat) => isPerson(seat) && (seat.id ?? null) === player.id);
  const settings = JSON.stringify([player.id, { ...player.settings, name: "" }]);
  const isNew = settings !== seatedWith.value && index >= 0 && player.id !== null;
  setPlan(isNew ? withPlayer(seated, index, player) : seated);
  seatedWith.value = settings;
}

const SEATINGS: [text: Message, people: (armies: number) => number][] = [
  [msg("Me against AIs"), () => 1],
  [msg("All people"), (armies) => armies],
  [msg("Watch the AIs"), () => 0],
];

function seatPeople(count: number) {
  setPlan(withPeople(plan.value, count));
  seatPresent();
}

const help: Help = {
  isOn: (army) => termsOf(plan.value)[army - 1]?.help ?? false,
  set(army, help) {
    const terms = termsOf(plan.value).map((own, index) =>
      index === army - 1 ? { ...own, help } : own,
    );
    setPlan({ ...plan.value, terms });
  },
};

/** Another name is another person: a player of this device, or a new one. */
function typeName(army: number, name: string) {
  const [index, known] = [army - 1, name ? playerNamed(name) : undefined];
  const seat = plan.value.seats[index];
  if (name === seat?.name) return;
  const isFree = known && !plan.value.seats.some(({ id }) => id === known.id);
  const seated = isFree ? withPlayer(plan.value, index, known) : plan.value;
  const terms = isFree || !seat?.id || !seat.name ? termsOf(seated)[index] : undefined;
  setPlan(withSeat(seated, index, { ...NOBODY, name, id: isFree ? known.id : null }, terms));
}

function MatchSeats({ plan: shown, start, scene }: SeatsProps) {
  const [armies, people] = [start.seats.length, start.seats.filter(isPerson).length];
  return (
    <>
      <div class="seatings">
        {SEATINGS.map(([text, count]) => (
          <Button
            key={text.english}
            aria-pressed={people === count(armies)}
            onClick={() => seatPeople(count(shown.seats.length))}
          >
            {t(text)}
          </Button>
        ))}
      </div>
      <Regulars plan={plan.value} seats={start.seats} onChange={setPlan} />
      <SeatFields
        {...{ scene, help }}
        suggests
        seats={shown.seats.slice(0, armies)}
        onType={typeName}
        onChange={(army, seat) => setPlan(withSeat(plan.value, army - 1, seat))}
      />
      {people > 1 && (
        <Switch
          label={t("Rate this match")}
          help={t("Winning and losing change the ratings of those who have a name.")}
          value={asksRating.value}
          onChange={setter(asksRating)}
        />
      )}
    </>
  );
}

async function begin(start: Start) {
  const helped = start.seats.flatMap((seat, index) =>
    isPerson(seat) && help.isOn(index + 1) ? [index + 1] : [],
  );
  await beginMatch(start, helped);
  // New players have their ids now.
  const seated = (seat: Seat, index: number) =>
    (isPerson(seat) && openTable.value?.seats[index]) || seat;
  setPlan({ ...plan.value, seats: plan.value.seats.map(seated) });
  leaveFor("table");
}

const FIRST_BOARDS: Record<Experience, string> = {
  new: "classic",
  knowsMoves: "radial-3",
  playsOften: USUAL_PLAN.board,
};

/** Without a library the answer is not kept, and the match can be played all the same. */
async function introduce(experience: Experience) {
  await players
    .introduce(presentId(), experience)
    .then(choosePlayer)
    .catch(() => {});
  const seats = plan.value.seats.map((seat) => (isPerson(seat) ? seat : SUGGESTED));
  setPlan({ ...plan.value, seats, board: FIRST_BOARDS[experience] });
}

async function prepare(board: string | undefined) {
  await refreshPlayers().catch(() => {});
  if (board) setPlan({ ...plan.value, board });
  seatPresent();
}

function Form({ position }: { position: string }) {
  const edit = (board: string, position: string | null) => {
    replace("setup", encodeURIComponent(position ?? ""));
    openEditor(board, position);
  };
  const people = plan.value.seats.slice(0, armiesOf(plan.value)).filter(isPerson);
  const challenger = people.find(({ id }) => id)?.id ?? presentId();
  const { value: all, fault } = useAnswer(() => players.suggestions(challenger), challenger);
  // The form waits for its opponents, lest its seats change under a finger.
  if (!all && !fault) return null;
  const suggested = (planned: Plan) => {
    const isOwn = ({ board }: Suggestion) => board === planned.board;
    return withSuggestions(planned, armiesOf(planned), all?.find(isOwn)?.seats ?? []);
  };
  return (
    <SetupForm
      {...{ plan, position }}
      title={t("New match")}
      verb={t("Start match")}
      complete={suggested}
      seats={(shown) => <MatchSeats {...shown} />}
      onEdit={edit}
      onStart={begin}
    />
  );
}

/** The address may hold a board, or a position to start from. */
export function NewMatch({ argument }: { argument: string }) {
  const board = boards.find(({ id }) => id === argument)?.id;
  const position = board ? "" : unescaped(argument);
  const [answered, setAnswered] = useState(false);
  const { value: prepared } = useAnswer(() => prepare(board).then(() => ({ answered })), answered);
  if (prepared?.answered !== answered) return null;
  if (present.value?.unknown && !answered && !position) {
    return <FirstQuestion onAnswer={(answer) => introduce(answer).then(() => setAnswered(true))} />;
  }
  return <Form position={position} />;
}
