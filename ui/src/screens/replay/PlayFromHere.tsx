import { useState } from "preact/hooks";
import { study } from "../../backend/study";
import type { ReplayFrame, Seat } from "../../bindings";
import { Button, Dialog, go, messageOf } from "../../kit";
import { SeatFields } from "../setup/SeatFields";

interface Props {
  id: number;
  frame: ReplayFrame;
  onClose: () => void;
}

/** Asks who plays each army, and opens a tryout at the table. */
export function PlayFromHere({ id, frame, onClose }: Props) {
  const [seats, setSeats] = useState(frame.seats);
  const [starting, setStarting] = useState(false);
  const [fault, setFault] = useState<string>();
  const change = (army: number, seat: Seat) =>
    setSeats((all) => all.map((old, index) => (index === army - 1 ? seat : old)));
  const start = () => {
    setStarting(true);
    study
      .playFrom(id, frame.path, seats)
      .then(() => go("table"))
      .catch((error) => setFault(messageOf(error)))
      .finally(() => setStarting(false));
  };
  return (
    <Dialog title="Play from here" onClose={onClose}>
      <SeatFields
        seats={seats}
        scene={frame.scene}
        onChange={change}
        onType={(army, name) => change(army, { name, level: null })}
      />
      <p class={fault ? "fault" : "muted"} role="status">
        {fault ?? "You play on in a copy, without clocks. It counts in nobody’s record."}
      </p>
      <Button kind="primary" data-first disabled={starting} onClick={start}>
        Start playing
      </Button>
    </Dialog>
  );
}
