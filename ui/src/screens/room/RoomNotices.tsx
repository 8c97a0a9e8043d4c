import type { RoomClient } from "../../backend/room/client";
import type { TableState } from "../../backend/table";
import type { Absence, Command, TableStatus } from "../../bindings";
import { Button } from "../../kit";
import { Notice } from "../../kit/notices";
import { roomProblemWords } from "../../kit/roomFaults";
import { t } from "../../language";
import { Countdown } from "./Countdown";
import { holderName } from "./words";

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
    return (
      <Notice urgency="status" text={t("An AI plays for {name} until they are back.", { name })} />
    );
  }
  if (absence.graceMs === null)
    return <Notice urgency="status" text={t("{name} is away.", { name })} />;
  const text =
    summary.terms.forfeit === "ai"
      ? t("{name} is away. When the time is up, an AI plays for them.", { name })
      : t("{name} is away. When the time is up, they resign.", { name });
  return (
    <Notice urgency="warning" text={text}>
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
        <Notice urgency="connection" answerable text={t("Your move is on its way.")}>
          <Button onClick={() => client.withdraw()}>{t("Cancel")}</Button>
        </Notice>
      )}
      {status.full && (
        <Notice
          urgency="warning"
          text={roomProblemWords({ type: "match-too-long", most: props.state.plies })}
        />
      )}
      {missed.map((absence) => (
        <Away key={absence.army} {...props} absence={absence} />
      ))}
      {pauses.suspended && clock && missed.length > 0 && (
        <Notice urgency="status" text={t("The clocks wait until everyone is back.")} />
      )}
    </>
  );
}
