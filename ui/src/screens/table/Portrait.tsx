import type { Seat } from "../../bindings";
import { characterOf } from "../../characters";
import { Face, type Mood } from "../../characters/Face";
import { Emblem } from "../../kit";

/** An army's emblem, pinned to the face of the character that plays it, if one does. */
export function Portrait({ seats, army, mood }: { seats: Seat[]; army: number; mood?: Mood }) {
  const seat = seats[army - 1];
  return (
    <span class={`portrait army-${army}${characterOf(seat) ? " with-face" : ""}`}>
      <Face {...{ seat, mood }} />
      <Emblem army={army} />
    </span>
  );
}
