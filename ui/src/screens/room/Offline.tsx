import "./room.css";
import type { RoomClient } from "../../backend/room/client";

/** Shown for as long as the connection is being mended. */
export function Offline({ client }: { client: RoomClient }) {
  return (
    <div class="offline" role="status">
      {!client.connection.online.value && <p>Connection lost. Reconnecting…</p>}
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
        This page keeps trying. If the room is behind a proxy or has a public name, its host must
        start it with <code>--origin {location.origin}</code>.
      </p>
    </main>
  );
}
