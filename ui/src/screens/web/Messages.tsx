// What the web app shows in place of the game.

import "../room/room.css";
import { RotateCw } from "lucide";
import type { StorageTrouble } from "../../backend/keeping";
import { Button } from "../../kit";
import { type Message, msg, t } from "../../language";

export function Loading() {
  return (
    <main class="room-message" aria-busy="true">
      <h1>Sixfold Chess</h1>
      <p class="muted">{t("Loading…")}</p>
    </main>
  );
}

export function OpenElsewhere() {
  return (
    <main class="room-message">
      <h1>{t("The game is open elsewhere")}</h1>
      <p class="muted">
        {t(
          "Sixfold Chess is open in another tab or window. Play there, or close it and the game goes on here.",
        )}
      </p>
    </main>
  );
}

const TROUBLES: Record<StorageTrouble, Message> = {
  "in-use": msg("Another tab or window is still using them. Close it, or restart the browser."),
  full: msg("This device’s storage is full. Make some room on it."),
  refused: msg("The browser does not open them just now. Restarting it may help."),
};

export function OutOfReach({ trouble, goOn }: { trouble: StorageTrouble; goOn: () => void }) {
  return (
    <main class="room-message">
      <h1>{t("Your matches cannot be opened")}</h1>
      <p role="alert">{t(TROUBLES[trouble])}</p>
      <p class="muted">
        {t("Nothing has been erased. The game goes on here as soon as they open.")}
      </p>
      <Button onClick={goOn}>{t("Play without them for now")}</Button>
    </main>
  );
}

export function Broken() {
  return (
    <main class="room-message">
      <h1>{t("Something went wrong")}</h1>
      <p class="muted">
        {t("Sixfold Chess has stopped. Saved matches are kept up to their last move.")}
      </p>
      <Button kind="primary" icon={RotateCw} onClick={() => location.reload()}>
        {t("Start again")}
      </Button>
    </main>
  );
}
