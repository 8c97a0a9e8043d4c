import "./library.css";
import { HardDriveDownload } from "lucide";
import { useState } from "preact/hooks";
import { Button } from "../../kit";
import { t } from "../../language";
import { backUp } from "./saving";

/** Saves every match and every player's progress in one file. */
export function BackUp() {
  const [busy, setBusy] = useState(false);
  const run = () => {
    setBusy(true);
    backUp().finally(() => setBusy(false));
  };
  return (
    <div class="back-up">
      <Button icon={HardDriveDownload} disabled={busy} onClick={run}>
        {t(busy ? "Backing up…" : "Back up everything")}
      </Button>
      <p class="muted">
        {t(
          "One file with every match, and every player’s ratings and progress. Import it to bring them back, here or on another device.",
        )}
      </p>
    </div>
  );
}
