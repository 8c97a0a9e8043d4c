import "./room.css";
import type { RoomClient } from "../../backend/room/client";
import { hasNoticePlace, Notice } from "../../kit/notices";

/** Shown for as long as the connection is being mended. */
export function Offline({ client }: { client: RoomClient }) {
  const words = client.stopped.value
    ? "The host has stopped the room. Its tables resume when it opens again."
    : "Connection lost. Reconnecting…";
  const isOffline = !client.connection.online.value;
  if (hasNoticePlace.value) return isOffline ? <Notice urgency="connection" text={words} /> : null;
  return (
    <div class="offline" role="status">
      {isOffline && <p>{words}</p>}
    </div>
  );
}

/** Shown before the room has first answered. */
export function Knocking({ client }: { client: RoomClient }) {
  if (!client.connection.fault.value) return null;
  return (
    <main class="room-message">
      <h1>The room does not answer</h1>
      <p class="muted">
        This page keeps trying. On a home network, try the address in numbers that the host shows.
        If the room is behind a proxy or has a public name, its host must start it with{" "}
        <code>--origin {location.origin}</code>.
      </p>
    </main>
  );
}
