import { useState } from "preact/hooks";
import { study } from "../../backend/study";
import type { ReplayFrame, Seat } from "../../bindings";
import { Button, Dialog, go, messageOf } from "../../kit";
import { t } from "../../language";
import { helpBySettings, helpedArmies } from "../players/help";
import { SeatFields } from "../setup/SeatFields";
import { helpedAmong } from "../table/helped";

interface Props {
  id: number;
  frame: ReplayFrame;
  onClose: () => void;
}

/** Asks who plays each army, and opens a tryout at the table. */
export function PlayFromHere({ id, frame, onClose }: Props) {
  const [seats, setSeats] = useState(frame.seats);
  const [helped, setHelped] = useState(() => helpBySettings(frame.seats));
  const [starting, setStarting] = useState(false);
  const [fault, setFault] = useState<string>();
  const change = (army: number, seat: Seat) =>
    setSeats((all) => all.map((old, index) => (index === army - 1 ? seat : old)));
  const start = () => {
    setStarting(true);
    study
      .playFrom(id, frame.path, seats)
      .then(() => {
        helpedArmies.value = helped;
        go("table");
      })
      .catch((error) => setFault(messageOf(error)))
      .finally(() => setStarting(false));
  };
  return (
    <Dialog title={t("Play from here")} onClose={onClose}>
      <SeatFields
        seats={seats}
        scene={frame.scene}
        help={helpedAmong(() => helped, setHelped)}
        onChange={change}
        onType={(army, name) => change(army, { name, level: null })}
      />
      <p class={fault ? "fault" : "muted"} role="status">
        {fault ??
          t("You play on in a copy, without clocks. It is only practice, so it does not count.")}
      </p>
      <Button kind="primary" data-first disabled={starting} onClick={start}>
        {t("Start playing")}
      </Button>
    </Dialog>
  );
}
