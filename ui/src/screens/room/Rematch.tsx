// Where a request for a rematch stands, and the seats that hold it up.

import { RotateCcw } from "lucide";
import type { RoomClient } from "../../backend/room/client";
import { strengthOf, USUAL_RATING } from "../../backend/strength";
import type { TableStatus } from "../../bindings";
import { Button } from "../../kit";
import { Notice } from "../../kit/notices";
import { listOf } from "../../words";
import { tells } from "./tells";
import { holderName, isSeated, isYours } from "./words";

interface Props {
  client: RoomClient;
  status: TableStatus;
}

function Request({ client, status }: Props) {
  const { summary, rematch, rematchDeclinedBy, substitutes = [] } = status;
  const names = (armies: number[]) => [...new Set(armies.map((it) => holderName(summary, it)))];
  if (rematchDeclinedBy) {
    const who = isYours(summary, rematchDeclinedBy) ? "You" : names([rematchDeclinedBy]);
    return <Notice urgency="status" text={`${who} declined the rematch.`} />;
  }
  if (rematch.length === 0) return null;
  if (rematch.some((army) => isYours(summary, army))) {
    const settled = [...rematch, ...substitutes.map(({ army }) => army)];
    const awaited = summary.seats.flatMap(({ type }, index) =>
      type === "guest" && !settled.includes(index + 1) ? [index + 1] : [],
    );
    return (
      <Notice
        urgency="status"
        answerable
        text={`Waiting for ${listOf(names(awaited))} to agree to a rematch.`}
      >
        <Button onClick={tells(client, { type: "rematch", wanted: false })}>Withdraw</Button>
      </Notice>
    );
  }
  const askers = names(rematch);
  return (
    <Notice
      urgency="question"
      weighty
      answerable={isSeated(summary)}
      text={`${listOf(askers)} ${askers.length > 1 ? "want" : "wants"} a rematch.`}
    >
      {isSeated(summary) && (
        <>
          <Button kind="primary" onClick={tells(client, { type: "rematch", wanted: true })}>
            Accept
          </Button>
          <Button onClick={tells(client, { type: "decline-rematch" })}>Decline</Button>
        </>
      )}
    </Notice>
  );
}

function Gone({ client, status, army }: Props & { army: number }) {
  const left = `${holderName(status.summary, army)} has left.`;
  const substitute = status.substitutes?.find((it) => it.army === army);
  if (substitute) {
    const taker = substitute.level ? "goes to an AI" : "is free for someone else";
    return <Notice urgency="tip" text={`${left} In the rematch that seat ${taker}.`} />;
  }
  if (!status.vacatable?.includes(army)) return <Notice urgency="status" text={left} />;
  return (
    <Notice urgency="offer" weighty answerable text={`${left} Who plays the rematch?`}>
      <Button onClick={tells(client, { type: "fill", army, ...strengthOf(USUAL_RATING) })}>
        An AI
      </Button>
      <Button onClick={tells(client, { type: "free", army })}>Someone else</Button>
    </Notice>
  );
}

export function Rematch({ owner, ...props }: Props & { owner: boolean }) {
  const { summary, rematch, away } = props.status;
  return (
    <>
      {(owner || isSeated(summary)) && rematch.length === 0 && (
        <Button
          kind="primary"
          icon={RotateCcw}
          onClick={tells(props.client, { type: "rematch", wanted: true })}
        >
          Rematch
        </Button>
      )}
      <Request {...props} />
      {away.map(({ army }) => (
        <Gone key={army} {...props} army={army} />
      ))}
    </>
  );
}
