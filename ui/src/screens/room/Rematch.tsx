// Where a request for a rematch stands, and the seats that hold it up.

import { RotateCcw } from "lucide";
import type { RoomClient } from "../../backend/room/client";
import { strengthOf, USUAL_RATING } from "../../backend/strength";
import type { TableStatus } from "../../bindings";
import { Button } from "../../kit";
import { Notice } from "../../kit/notices";
import { t } from "../../language";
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
    const text = isYours(summary, rematchDeclinedBy)
      ? t("You said no to a rematch.")
      : t("{name} said no to a rematch.", { name: holderName(summary, rematchDeclinedBy) });
    return <Notice urgency="status" text={text} />;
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
        text={t("Waiting for {names} to agree to a rematch.", { names: listOf(names(awaited)) })}
      >
        <Button onClick={tells(client, { type: "rematch", wanted: false })}>{t("Cancel")}</Button>
      </Notice>
    );
  }
  const askers = names(rematch);
  return (
    <Notice
      urgency="question"
      weighty
      answerable={isSeated(summary)}
      text={t("{count, plural, one {{names} wants a rematch.} other {{names} want a rematch.}}", {
        count: askers.length,
        names: listOf(askers),
      })}
    >
      {isSeated(summary) && (
        <>
          <Button kind="primary" onClick={tells(client, { type: "rematch", wanted: true })}>
            {t("Accept")}
          </Button>
          <Button onClick={tells(client, { type: "decline-rematch" })}>{t("Decline")}</Button>
        </>
      )}
    </Notice>
  );
}

function Gone({ client, status, army }: Props & { army: number }) {
  const name = holderName(status.summary, army);
  const substitute = status.substitutes?.find((it) => it.army === army);
  if (substitute) {
    const text = substitute.level
      ? t("{name} has left. An AI takes that seat in the rematch.", { name })
      : t("{name} has left. That seat is free in the rematch.", { name });
    return <Notice urgency="tip" text={text} />;
  }
  if (!status.vacatable?.includes(army))
    return <Notice urgency="status" text={t("{name} has left.", { name })} />;
  return (
    <Notice
      urgency="offer"
      weighty
      answerable
      text={t("{name} has left. Who plays the rematch?", { name })}
    >
      <Button onClick={tells(client, { type: "fill", army, ...strengthOf(USUAL_RATING) })}>
        {t("An AI")}
      </Button>
      <Button onClick={tells(client, { type: "free", army })}>{t("Someone else")}</Button>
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
          {t("Rematch")}
        </Button>
      )}
      <Request {...props} />
      {away.map(({ army }) => (
        <Gone key={army} {...props} army={army} />
      ))}
    </>
  );
}
