import "./web.css";
import { ShieldAlert } from "lucide";
import { useState } from "preact/hooks";
import { mayBeErased } from "../../backend/keeping";
import { Button, Dialog } from "../../kit";
import { msg, t } from "../../language";
import { BackUp } from "../library/BackUp";

const ADVICE = {
  "when-unused": {
    why: msg(
      "This browser may erase your matches and players if you do not play for a week. It keeps them if the game is on your Home Screen.",
    ),
    steps: [
      msg("Make a backup with the button below."),
      msg("Tap the browser’s Share button, and then “Add to Home Screen” or “Add to Dock”."),
      msg("Open the game from there. It starts empty, so import your backup."),
    ],
  },
  "when-full": {
    why: msg("This browser may erase your matches and players when the device is short of space."),
    steps: [
      msg("Install the game from the browser’s menu. Most browsers then keep them."),
      msg("Make a backup now and then."),
    ],
  },
};

/** One quiet line for Home, which opens the advice. */
export function MayBeErased() {
  const [isOpen, setOpen] = useState(false);
  if (!mayBeErased.value) return null;
  const { why, steps } = ADVICE[mayBeErased.value];
  return (
    <div class="may-be-erased">
      <Button kind="quiet" icon={ShieldAlert} onClick={() => setOpen(true)}>
        {t("This browser may erase your matches. See how to keep them.")}
      </Button>
      {isOpen && (
        <Dialog title={t("Keep your matches safe")} onClose={() => setOpen(false)}>
          <p>{t(why)}</p>
          <ol class="keeping-steps">
            {steps.map((step) => (
              <li key={step.english}>{t(step)}</li>
            ))}
          </ol>
          <BackUp />
        </Dialog>
      )}
    </div>
  );
}
