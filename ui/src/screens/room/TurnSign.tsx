// Tells a guest who has waited through the others' turns, and may be looking elsewhere.

import { useEffect } from "preact/hooks";
import type { TableState } from "../../backend/table";
import { t } from "../../language";
import { preferences } from "../../preferences";
import { playSound } from "../../sound";

/** Milliseconds on, off and on. */
const BUZZ = [80, 60, 80];
/** A guest who has not touched the page by then is told once more. */
const REMINDER_MS = 15_000;

function buzz() {
  if (preferences.sound.peek() && navigator.userActivation?.hasBeenActive) {
    navigator.vibrate?.(BUZZ);
  }
}

export function alertPlayer() {
  buzz();
  playSound("your-turn");
}

function Sign({ army, opens }: { army: number; opens: boolean }) {
  useEffect(() => {
    // After a move the table itself plays the sound.
    (opens ? alertPlayer : buzz)();
    const { title } = document;
    document.title = `${t("Your turn")} · ${title}`;
    const reminder = setTimeout(alertPlayer, REMINDER_MS);
    const noticed = new AbortController();
    noticed.signal.onabort = () => clearTimeout(reminder);
    for (const type of ["pointerdown", "keydown"]) {
      addEventListener(type, () => noticed.abort(), { signal: noticed.signal, capture: true });
    }
    return () => {
      noticed.abort();
      document.title = title;
    };
  }, []);
  return <div class={`turn-sign army-${army}`} />;
}

/** The edge of the screen takes the guest's colour for as long as it is their turn. */
export function TurnSign({ state: { owner, canMove, scene, plies } }: { state: TableState }) {
  return canMove && !owner ? <Sign army={scene.turn} opens={plies === 0} /> : null;
}
