// What a table in a room has beyond a match at this device.

import { TABLE_SCREEN } from "../../backend/room";
import type { RoomClient } from "../../backend/room/client";
import type { Forfeit, SeatPlan, Start } from "../../bindings";
import { replace } from "../../kit";
import { hasShapeOf } from "../../kit/shape";
import { preference } from "../../preferences";
import { rememberHelp } from "../table/helped";
import type { PlannedSeat } from "./plan";
import { isPerson } from "./seating";

/** All that was chosen in Setup. */
export interface Chosen {
  start: Start;
  seats: PlannedSeat[];
  /** The armies whose people are shown help. */
  helped: number[];
}

const USUAL_TERMS = {
  shuffle: false,
  unlisted: false,
  assist: false,
  graceSeconds: 120,
  forfeit: "ai" as Forfeit,
};

/** Release 0.1.0 kept a table's seats here, as `who`. A number is an AI's rating or level. */
type Terms = typeof USUAL_TERMS & { who?: ("mine" | "open" | number)[] };

export const tableTerms = preference<Terms>(
  "tableTerms",
  { ...USUAL_TERMS, who: ["mine", "open", "open", "open", "open", "open"] },
  (saved) => hasShapeOf(saved, USUAL_TERMS),
);

/** People without a name who share the device go by their colours. */
function seatPlans(seats: PlannedSeat[]): SeatPlan[] {
  const unnamed = seats.filter(isPerson).length > 1 ? "" : null;
  return seats.map(({ friend, name, level, rating, id }) => {
    if (friend) return { type: "open" };
    if (level === null) return { type: "mine", name: name.trim() || unnamed };
    return id ? { type: "character", id } : { type: "ai", level, rating };
  });
}

export async function openTable(client: RoomClient, chosen: Chosen, unlisted: boolean) {
  const [{ seats: _, ...start }, { who: __, ...terms }] = [chosen.start, tableTerms.value];
  const plan = { terms: { ...start, ...terms, unlisted }, seats: seatPlans(chosen.seats) };
  const answer = await client.tell({ type: "create", plan });
  if (answer.type !== "created") return;
  if (chosen.helped.length > 0) rememberHelp(answer.table, chosen.helped);
  replace(TABLE_SCREEN, answer.table);
}
