// Setup, for a table in the room that this page is in.

import { useLayoutEffect } from "preact/hooks";
import { cast } from "../../backend/cast";
import type { RoomClient } from "../../backend/room/client";
import { aiSeat, USUAL_RATING } from "../../backend/strength";
import type { Seat } from "../../bindings";
import { LEVEL_RATINGS } from "../../bindings/ratings";
import { Switch } from "../../kit";
import { t } from "../../language";
import { preference } from "../../preferences";
import { FRIEND, isPlan, NOBODY, type Plan, USUAL_PLAN } from "../setup/plan";
import { SetupForm, type Way } from "../setup/Setup";
import { TableFold, term } from "../setup/TableFold";
import { openTable, tableTerms } from "../setup/tables";
import { Offline } from "./Offline";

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

function moveSeatsIntoPlan() {
  const { who, ...terms } = tableTerms.value;
  if (!Array.isArray(who)) return;
  const seats = plan.value.seats.map((_, index) => {
    const holder = who[index];
    if (typeof holder === "number") return aiSeat(LEVEL_RATINGS[holder - 1] ?? holder);
    return holder === "mine" ? NOBODY : FRIEND;
  });
  plan.value = { ...plan.value, seats };
  tableTerms.value = terms;
}

/** The guests' strength is not known. */
function suggestions(): Seat[] {
  const gap = ({ rating }: Seat) => Math.abs((rating ?? 0) - USUAL_RATING);
  return cast.toSorted((one, other) => gap(one) - gap(other));
}

export function NewTable({ client }: { client: RoomClient }) {
  useLayoutEffect(moveSeatsIntoPlan, []);
  const way = (): Way => ({
    verb: t("Open the table"),
    allowsHelp: tableTerms.value.assist,
    fields: (
      <Switch
        label={t("Hide this table")}
        help={t("Only people who have its link can find it.")}
        {...term("unlisted")}
      />
    ),
    cards: <TableFold />,
  });
  return (
    <>
      <SetupForm
        {...{ plan, way, suggestions }}
        onStart={(chosen) => openTable(client, chosen, tableTerms.value.unlisted)}
      />
      <Offline client={client} />
    </>
  );
}
