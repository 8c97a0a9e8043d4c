// What the web app shows in place of the game.

import "../room/room.css";
import { RotateCw } from "lucide";
import { Button } from "../../kit";

export function Loading() {
  return (
    <main class="room-message" aria-busy="true">
      <h1>Sixfold Chess</h1>
      <p class="muted">Loading…</p>
    </main>
  );
}

export function OpenElsewhere() {
  return (
    <main class="room-message">
      <h1>The game is open elsewhere</h1>
      <p class="muted">
        Sixfold Chess is open in another tab or window. Play there, or close it and the game goes on
        here.
      </p>
    </main>
  );
}

export function Broken() {
  return (
    <main class="room-message">
      <h1>Something went wrong</h1>
      <p class="muted">Sixfold Chess has stopped. Saved matches are kept up to their last move.</p>
      <Button kind="primary" icon={RotateCw} onClick={() => location.reload()}>
        Start again
      </Button>
    </main>
  );
}
