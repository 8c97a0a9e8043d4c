// Setup from Home: a match at this device, or with friends.

import { useState } from "preact/hooks";
import { boardOf, builtInBoard, loadBoard } from "../../backend";
import { cast } from "../../backend/cast";
import { openTable } from "../../backend/local";
import { requests } from "../../backend/platform";
import { players } from "../../backend/players";
import type { BoardInfo, DesignCard, Experience, Seat } from "../../bindings";
import { leaveFor, replace, Switch, unescaped, useAnswer } from "../../kit";
import { t } from "../../language";
import { learnBoard, preference, setter } from "../../preferences";
import { openDesigner } from "../designer/address";
import { openEditor } from "../editor/address";
import { asksRating, beginMatch } from "../players/begin";
import { FirstQuestion } from "../players/FirstQuestion";
import { choosePlayer, present, presentId, refreshPlayers, roster } from "../players/present";
import { beginWithFriends, withFriendsWay } from "./Friends";
import { isPlan, type Plan, type PlannedSeat, SUGGESTED, USUAL_PLAN, withBoard } from "./plan";
import { SetupForm, type Way } from "./Setup";
import { isPerson, withFriends, withPlayer, withPresent, withRoster } from "./seating";
import type { Chosen } from "./tables";

/** The argument of the address that opens Setup with friends in the other seats. */
export const WITH_FRIENDS = "friends";

const plan = preference("setup", USUAL_PLAN, isPlan);
const setPlan = setter(plan);

const armiesOf = ({ board }: Plan) => boardOf(board)?.armies ?? 0;

// The plan follows renames and removals as they happen, so it never holds a name that has gone.
roster.subscribe((saved) => {
  const followed = saved && withRoster(plan.value, saved, cast);
  if (followed && JSON.stringify(followed) !== JSON.stringify(plan.value)) setPlan(followed);
});

/** A player whose settings have changed is seated on the new terms. */
const seatedWith = preference("seatedWith", "");

const termsOfPresent = () =>
  JSON.stringify([present.value?.id, { ...present.value?.settings, name: "" }]);

function seatPresent() {
  const [player, armies] = [present.value, armiesOf(plan.value)];
  if (!player) return;
  const seated = withPresent(plan.value, armies, player);
  const index = seated.seats.findIndex((seat) => isPerson(seat) && (seat.id ?? null) === player.id);
  const settings = termsOfPresent();
  const isNew = settings !== seatedWith.value && index >= 0 && player.id !== null;
  setPlan(isNew ? withPlayer(seated, index, player) : seated);
  seatedWith.value = settings;
  history.replaceState({ ...history.state, seated: settings }, "");
}

function wayFor(seats: PlannedSeat[]): Way {
  if (seats.some(({ friend }) => friend)) return withFriendsWay();
  const rating = seats.filter(isPerson).length > 1 && (
    <Switch
      label={t("Rate this match")}
      help={t("Winning and losing change the ratings of those who have a name.")}
      value={asksRating.value}
      onChange={setter(asksRating)}
    />
  );
  return { verb: t("Start match"), fields: rating };
}

async function begin(chosen: Chosen) {
  if (chosen.seats.some(({ friend }) => friend)) return beginWithFriends(chosen);
  await beginMatch(chosen.start, chosen.helped);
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
  if (experience !== "new") learnBoard("classic");
  const seats = plan.value.seats.map((seat) => (seat.level === null ? seat : SUGGESTED));
  setPlan({
    ...plan.value,
    seats,
    ...(plan.value.design ? {} : { board: FIRST_BOARDS[experience] }),
  });
}

async function prepare(board: string | undefined, friends: boolean) {
  await refreshPlayers().catch(() => {});
  if (board) setPlan({ ...plan.value, ...withBoard(plan.value, board) });
  if (plan.value.design) await loadBoard(plan.value.board);
  if (friends) setPlan(withFriends(plan.value));
  // After a reload, or on the way back from the designer, the form stays as it was left.
  if (friends || history.state?.seated !== termsOfPresent()) seatPresent();
}

/** Setup opens with this design next. */
export function chooseDesign(design: DesignCard) {
  setPlan({ ...plan.value, ...withBoard(plan.value, design.board.id, design) });
}

/** If Setup holds the design with that position, it takes what has become of it, or else a usual board. */
export function followDesign(position: string | undefined, now?: DesignCard) {
  if (!position || plan.value.design?.position !== position) return;
  if (now) chooseDesign(now);
  else setPlan({ ...plan.value, ...withBoard(plan.value, USUAL_PLAN.board) });
}

/** Back applies the address again, so it must say what the form holds now, and nothing more. */
const leaveAt = (position: string | null) => replace("setup", encodeURIComponent(position ?? ""));

function edit(board: string, position: string | null) {
  leaveAt(position);
  openEditor(board, position);
}

function design(pasted: string, card?: DesignCard) {
  leaveAt(pasted);
  openDesigner(card);
}

function Form({ position }: { position: string }) {
  const people = plan.value.seats.slice(0, armiesOf(plan.value)).filter(isPerson);
  const challenger = people.find(({ id }) => id)?.id ?? presentId();
  const { value: all, fault } = useAnswer(() => players.suggestions(challenger), challenger);
  const { value: ownDesigns } = useAnswer(() => requests.savedDesigns().catch(() => []));
  const suggested = ({ kind, armies }: BoardInfo) =>
    all?.find(({ board, seats }) => board === kind && seats.length === armies - 1)?.seats ?? [];
  // The form waits for its opponents and designs, lest it change under a finger.
  if ((!all && !fault) || !ownDesigns) return null;
  return (
    <SetupForm
      {...{ plan, position, ownDesigns }}
      way={wayFor}
      suggestions={suggested}
      onDesign={design}
      onSeated={seatPresent}
      onEdit={edit}
      onStart={begin}
    />
  );
}

/** The address may hold a board, or a position to start from. */
export function NewMatch({ argument }: { argument: string }) {
  const board = builtInBoard(argument)?.id;
  const friends = argument === WITH_FRIENDS;
  const position = board || friends ? "" : unescaped(argument);
  const [answered, setAnswered] = useState(false);
  const { value: prepared } = useAnswer(
    () => prepare(board, friends).then(() => ({ answered })),
    answered,
  );
  if (prepared?.answered !== answered) return null;
  if (present.value?.unknown && !answered && !position) {
    return <FirstQuestion onAnswer={(answer) => introduce(answer).then(() => setAnswered(true))} />;
  }
  return <Form position={position} />;
}
