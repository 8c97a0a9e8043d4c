import { useEffect, useState } from "preact/hooks";
import { backend } from "../../backend";
import type { RoomClient } from "../../backend/room/client";
import type { TableState } from "../../backend/table";
import type { Absence, Command, TableStatus } from "../../bindings";
import { Button } from "../../kit";
import { preference, setter } from "../../preferences";
import { Notice } from "../table/Notice";
import { Countdown } from "./Countdown";
import { Rematch } from "./Rematch";
import { fateWords, holderName } from "./words";

interface Props {
  client: RoomClient;
  status: TableStatus;
  state: TableState;
  arrived: number;
  /** The move that is on its way. */
  delayed?: Command;
}

/** An answer that comes sooner than this needs no word. */
const UNNOTICED_MS = 500;

const warnedOfLocking = preference("warnedOfLocking", false);

/** The guest's move, once the room is slow to answer it. */
export function useDelayedMove({ pending, connection }: RoomClient) {
  const command = pending.value;
  const [slow, setSlow] = useState<Command>();
  useEffect(() => {
    const timer = command && setTimeout(() => setSlow(command), UNNOTICED_MS);
    return () => clearTimeout(timer);
  }, [command]);
  return slow === command || !connection.online.value ? command : undefined;
}

function Away({ status: { summary }, arrived, absence }: Props & { absence: Absence }) {
  const name = holderName(summary, absence.army);
  if (absence.replaced) return <Notice text={`An AI plays for ${name} until they are back.`} />;
  if (absence.graceMs === null) return <Notice text={`${name} is away.`} />;
  return (
    <Notice kind="warning" text={`${name} is away. ${fateWords(summary.terms.forfeit)} in`}>
      <Countdown until={arrived + absence.graceMs} />
    </Notice>
  );
}

function Locking({ state }: Props) {
  if (warnedOfLocking.value || state.owner || state.yours.length === 0 || !backend.mayDoze?.()) {
    return null;
  }
  return (
    <Notice text="If your screen locks, you count as away. Turn auto-lock off to be safe.">
      <Button onClick={() => setter(warnedOfLocking)(true)}>OK</Button>
    </Notice>
  );
}

/** What a room adds to a table's notices: who is missing, and who wants to play again. */
export function RoomNotices(props: Props) {
  const { client, status, delayed } = props;
  const { scene, pauses, clock } = props.state;
  const missed = status.away.filter(({ army }) => scene.active.includes(army));
  if (scene.result) return <Rematch {...props} />;
  return (
    <>
      {delayed && (
        <Notice
          kind="warning"
          text={`${delayed.type === "move" ? delayed.text : "Your claim"} is on its way.`}
        >
          <Button onClick={() => client.withdraw()}>Withdraw</Button>
        </Notice>
      )}
      {status.full && (
        <Notice
          kind="warning"
          text="This match is as long as a room allows, so no more moves can be made."
        />
      )}
      {missed.map((absence) => (
        <Away key={absence.army} {...props} absence={absence} />
      ))}
      {pauses.suspended && clock && missed.length > 0 && (
        <Notice text="The clocks wait until they are back." />
      )}
      <Locking {...props} />
    </>
  );
}
