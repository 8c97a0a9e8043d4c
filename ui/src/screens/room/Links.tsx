// The links that lead to a room or one of its tables, and what its host can do about them.

import "./room.css";
import { RefreshCw, UserX } from "lucide";
import { useState } from "preact/hooks";
import { JOIN_SCREEN, TABLE_SCREEN } from "../../backend/room";
import type { RoomClient } from "../../backend/room/client";
import type { TableSummary } from "../../bindings";
import { Button } from "../../kit";
import { linkTo } from "../../kit/links";
import { roomProblemWords } from "../../kit/roomFaults";
import { ShareLink } from "../../kit/ShareLink";
import { t } from "../../language";
import { Confirm } from "./Confirm";
import { tells } from "./tells";
import { holderName } from "./words";

/** Whether this is the host's own screen, and friends are invited. */
const invites = (client: RoomClient) => client.relay.value !== undefined;

function NewLink({ client }: { client: RoomClient }) {
  const [asking, setAsking] = useState(false);
  const onAnswer = (isSure: boolean) => {
    setAsking(false);
    if (isSure) tells(client, { type: "replace-invitation" })();
  };
  return (
    <>
      <Button kind="quiet" icon={RefreshCw} onClick={() => setAsking(true)}>
        {t("Make a new link")}
      </Button>
      {asking && (
        <Confirm title={t("Make a new link?")} yes={t("Make a new link")} onAnswer={onAnswer}>
          <p>{t("The old link stops working. Friends who have a seat keep it.")}</p>
        </Confirm>
      )}
    </>
  );
}

function InvitationLink({ client, table }: { client: RoomClient; table?: string }) {
  const [text, relay] = [client.invitation.value, client.relay.value];
  if (relay === "reaching") return <p role="status">{t("Making the link…")}</p>;
  if (relay === "cut-off") {
    return (
      <p class="fault" role="alert">
        {roomProblemWords({ type: "relay-unreachable" })}
      </p>
    );
  }
  if (!text) return null;
  return (
    <>
      <p>
        {t(
          invites(client)
            ? "Send this link to your friends. Keep the game open, so that they can come in."
            : "Anyone who has this link can come in.",
        )}
      </p>
      <ShareLink qr link={linkTo(JOIN_SCREEN, table ? `${table}/${text}` : text)} />
      {invites(client) && <NewLink client={client} />}
    </>
  );
}

export function Links({ client, table }: { client: RoomClient; table?: string }) {
  const page = client.pageUrl.value;
  return (
    <>
      <InvitationLink {...{ client, table }} />
      {page && (
        <>
          <p>{t("This link opens in any browser that can reach the room’s network.")}</p>
          <ShareLink qr link={table ? `${page}#/${TABLE_SCREEN}/${table}` : page} />
        </>
      )}
    </>
  );
}

interface RemoveProps {
  client: RoomClient;
  summary: TableSummary;
  army: number;
  /** Only its icon shows. */
  compact?: boolean;
}

/** For a host, at the seat of a guest. */
export function RemoveGuest({ client, summary, army, compact }: RemoveProps) {
  const [asking, setAsking] = useState(false);
  const [seat, name] = [summary.seats[army - 1], holderName(summary, army)];
  if (!invites(client) || seat?.type !== "guest" || seat.yours) return null;
  const onAnswer = (isSure: boolean) => {
    setAsking(false);
    if (isSure) tells(client, { type: "remove", army })();
  };
  const words = t("Remove {name}", { name });
  return (
    <>
      <Button icon={UserX} label={words} onClick={() => setAsking(true)}>
        {!compact && words}
      </Button>
      {asking && (
        <Confirm
          title={t("Remove {name} from your room?", { name })}
          yes={words}
          onAnswer={onAnswer}
        >
          <p>
            {t(
              "They lose their seat, and the old link stops working. If the match has begun, an AI takes their place.",
            )}
          </p>
        </Confirm>
      )}
    </>
  );
}
