import "./imports.css";
import { FileDown } from "lucide";
import { useEffect } from "preact/hooks";
import type { ImportProgress } from "../../bindings";
import { Button, Dialog, Icon, report } from "../../kit";
import { t } from "../../language";
import { acceptFiles, cancelImport, hovering, outcome, progress } from "./importing";
import { Report, Tally } from "./Report";

function Running({ now }: { now: ImportProgress }) {
  return (
    <Dialog title={t("Importing…")} onClose={cancelImport} firm>
      <progress class="progress" aria-label={t("Read so far")} max={100} value={now.percent} />
      <Tally {...now} />
      <Button onClick={cancelImport}>{t("Cancel")}</Button>
    </Dialog>
  );
}

/** The drop target, and an import's progress and report. It stands beside every screen. */
export function Imports() {
  useEffect(() => {
    acceptFiles().catch(report);
  }, []);
  return (
    <>
      {hovering.value && (
        <div class="drop-target" role="status">
          <Icon of={FileDown} />
          {t("Drop PGN files to import them")}
        </div>
      )}
      {progress.value && <Running now={progress.value} />}
      {outcome.value && <Report whole={outcome.value} />}
    </>
  );
}
