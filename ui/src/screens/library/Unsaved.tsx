import "./unsaved.css";
import { signal } from "@preact/signals";
import { Download } from "lucide";
import { useEffect } from "preact/hooks";
import { openTable } from "../../backend/local";
import { endAnyway, followUnsaved, unsavedMatches } from "../../backend/unsaved";
import { Button, Dialog, report, route } from "../../kit";
import { hasNoticePlace, Notice } from "../../kit/notices";
import { msg, t } from "../../language";
import { exportUnsaved } from "./saving";

const ending = signal(false);
const stay = () => {
  ending.value = false;
};

const unsavedWords = (count: number) =>
  t("{count, plural, one {# match is not saved yet} other {# matches are not saved yet}}", {
    count,
  });

function Ending({ count }: { count: number }) {
  return (
    <Dialog
      title={count > 0 ? unsavedWords(count) : t("Everything is saved now")}
      onClose={stay}
      firm
    >
      {count > 0 && (
        <>
          <p>
            {t(
              "If you close Sixfold Chess now, the latest moves are lost. Stay, and saving catches up as soon as it can. Or export to another disk, and import the file later.",
            )}
          </p>
          <Button kind="primary" icon={Download} data-first onClick={exportUnsaved}>
            {t("Export…")}
          </Button>
        </>
      )}
      <div class="row spread">
        <Button onClick={stay}>{t(msg("Stay", "do not close the app"))}</Button>
        <Button kind={count > 0 ? "danger" : "primary"} onClick={endAnyway}>
          {count > 0 ? t("Close anyway") : t("Close the app")}
        </Button>
      </div>
    </Dialog>
  );
}

function Warning({ count }: { count: number }) {
  const rescue = (
    <Button kind="quiet" icon={Download} onClick={exportUnsaved}>
      {t("Export")}
    </Button>
  );
  return hasNoticePlace.value ? (
    <Notice urgency="warning" text={unsavedWords(count)}>
      {rescue}
    </Notice>
  ) : (
    <div class="unsaved" role="status">
      {unsavedWords(count)}
      {rescue}
    </div>
  );
}

/** Tells of unsaved matches beside every screen, and asks before the app is closed on them. */
export function Unsaved() {
  useEffect(() => {
    followUnsaved(() => {
      ending.value = true;
    }).catch(report);
  }, []);
  const count = unsavedMatches.value;
  // A table that is not saved has its own warning.
  const isTold = route.value.screen === "table" && openTable.value?.saveFault;
  return (
    <>
      {count > 0 && !isTold && <Warning count={count} />}
      {ending.value && <Ending count={count} />}
    </>
  );
}
