import type { RoomClient } from "../../backend/room/client";
import type { TableState } from "../../backend/table";
import type { Absence, Command, TableStatus } from "../../bindings";
import { Button } from "../../kit";
import { Notice } from "../../kit/notices";
import { Countdown } from "./Countdown";
import { fateWords, holderName } from "./words";

interface Props {
  client: RoomClient;
  status: TableStatus;
  state: TableState;
  arrived: number;
  /** The move that is on its way. */
  delayed?: Command;
}

function Away({ status: { summary }, arrived, absence }: Props & { absence: Absence }) {
  const name = holderName(summary, absence.army);
  if (absence.replaced) {
    return <Notice urgency="status" text={`An AI plays for ${name} until they are back.`} />;
  }
  if (absence.graceMs === null) return <Notice urgency="status" text={`${name} is away.`} />;
  return (
    <Notice urgency="warning" text={`${name} is away. ${fateWords(summary.terms.forfeit)} in`}>
      <Countdown until={arrived + absence.graceMs} />
    </Notice>
  );
}

/** What a room adds to a table's notices: a move on its way, and who is missing. */
export function RoomNotices(props: Props) {
  const { client, status, delayed } = props;
  const { scene, pauses, clock } = props.state;
  const missed = status.away.filter(({ army }) => scene.active.includes(army));
  if (scene.result) return null;
  return (
    <>
      {delayed && (
        <Notice
          urgency="connection"
          answerable
          text={`${delayed.type === "move" ? delayed.text : "Your claim"} is on its way.`}
        >
          <Button onClick={() => client.withdraw()}>Withdraw</Button>
        </Notice>
      )}
      {status.full && (
        <Notice
          urgency="warning"
          text="This match is as long as a room allows, so no more moves can be made."
        />
      )}
      {missed.map((absence) => (
        <Away key={absence.army} {...props} absence={absence} />
      ))}
      {pauses.suspended && clock && missed.length > 0 && (
        <Notice urgency="status" text="The clocks wait until everyone is back." />
      )}
    </>
  );
}
