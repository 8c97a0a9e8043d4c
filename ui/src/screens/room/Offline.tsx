import "./room.css";
import type { RoomClient } from "../../backend/room/client";
import { problemOf } from "../../backend/room/connection";
import { messageOf } from "../../kit";
import { hasNoticePlace, Notice } from "../../kit/notices";
import { roomProblemWords } from "../../kit/roomFaults";
import { rich, t } from "../../language";

function troubleWords({ connection, stopped, relay, place }: RoomClient): string | undefined {
  if (connection.online.value) {
    const isCutOff = relay.value === "cut-off" && hasNoticePlace.value;
    return isCutOff ? roomProblemWords({ type: "relay-unreachable" }) : undefined;
  }
  if (stopped.value)
    return t("The host has stopped the room. Your match goes on when it opens again.");
  const fault = connection.fault.value;
  if (fault === undefined) return t("Connecting…");
  return problemOf(fault) || place.type === "own"
    ? messageOf(fault)
    : t("Connection lost. Reconnecting…");
}

/** Shown for as long as the connection is being mended. */
export function Offline({ client }: { client: RoomClient }) {
  const words = troubleWords(client);
  if (hasNoticePlace.value) return words ? <Notice urgency="connection" text={words} /> : null;
  return (
    <div class="offline" role="status">
      {words && <p>{words}</p>}
    </div>
  );
}

/** Shown before the room has first answered. */
export function Knocking({ client }: { client: RoomClient }) {
  if (!client.connection.fault.value) return null;
  return (
    <main class="room-message">
      <h1>{t("The room does not answer.")}</h1>
      <p class="muted">
        {rich(
          "This page keeps trying. At home, try the address in numbers that the host shows. A room with a public name must be started with <code>{flag}</code>.",
          { flag: `--origin ${location.origin}` },
          { code: (words) => <code dir="ltr">{words}</code> },
        )}
      </p>
    </main>
  );
}
