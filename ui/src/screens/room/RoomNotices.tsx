import { useEffect, useState } from "preact/hooks";
import type { RoomClient } from "../../backend/room/client";
import type { TableState } from "../../backend/table";
import type { Absence, TableStatus } from "../../bindings";
import { Button, report } from "../../kit";
import { listOf, playerName } from "../../words";
import { Notice } from "../table/Notice";

interface Props {
  client: RoomClient;
  status: TableStatus;
  state: TableState;
  arrived: number;
}

/** It is kept out of the live region, which would read out every second. */
function Countdown({ until }: { until: number }) {
  const [, setNow] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setNow(performance.now()), 250);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.max(0, Math.ceil((until - performance.now()) / 1000));
  return (
    <b class="countdown" role="timer" aria-live="off">
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
    </b>
  );
}

function Away({ status, state, arrived, absence }: Props & { absence: Absence }) {
  const name = playerName(state.seats, absence.army);
  if (absence.replaced) return <Notice text={`An AI plays for ${name} until they are back.`} />;
  if (absence.graceMs === null) return <Notice text={`${name} is away.`} />;
  const fate = status.summary.terms.forfeit === "ai" ? "An AI takes over" : "The seat resigns";
  return (
    <Notice kind="warning" text={`${name} is away. ${fate} in`}>
      <Countdown until={arrived + absence.graceMs} />
    </Notice>
  );
}

function Rematch({ client, status, state }: Props) {
  if (status.rematch.length === 0) return null;
  const guests = status.summary.seats.flatMap((seat, index) =>
    seat.type === "guest" ? [{ ...seat, army: index + 1 }] : [],
  );
  const wanting = guests.filter(({ army }) => status.rematch.includes(army));
  const names = (some: typeof guests) => [...new Set(some.map(({ name }) => name))];
  const answer = (wanted: boolean) => () => client.tell({ type: "rematch", wanted }).catch(report);
  if (wanting.some(({ yours }) => yours)) {
    const awaited = names(guests.filter((guest) => !wanting.includes(guest)));
    return (
      <Notice text={`Waiting for ${listOf(awaited)} to agree to a rematch.`}>
        <Button onClick={answer(false)}>Withdraw</Button>
      </Notice>
    );
  }
  const askers = names(wanting);
  return (
    <Notice text={`${listOf(askers)} ${askers.length > 1 ? "want" : "wants"} a rematch.`}>
      {state.yours.length > 0 && (
        <Button kind="primary" onClick={answer(true)}>
          Accept
        </Button>
      )}
    </Notice>
  );
}

/** What a room adds to a table's notices: who is missing, and who wants to play again. */
export function RoomNotices(props: Props) {
  const { scene, pauses, clock } = props.state;
  const missed = props.status.away.filter(({ army }) => scene.active.includes(army));
  if (scene.result) return <Rematch {...props} />;
  return (
    <>
      {missed.map((absence) => (
        <Away key={absence.army} {...props} absence={absence} />
      ))}
      {pauses.suspended && clock && missed.length > 0 && (
        <Notice text="The clocks wait until they are back." />
      )}
    </>
  );
}
