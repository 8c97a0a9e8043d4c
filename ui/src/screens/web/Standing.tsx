import { RotateCw } from "lucide";
import { keepsNothing, update } from "../../backend/keeping";
import { Button } from "../../kit";
import { msg, t } from "../../language";

export const NOT_KEPT = msg(
  "This browser cannot keep matches, so they are lost when the page closes. Export those you want from Saved matches.",
);

/** What Home has to say of the web app. An update is offered only there, away from any match. */
export function Standing() {
  return (
    <>
      {keepsNothing.value && (
        <p class="card fault" role="alert">
          {t(NOT_KEPT)}
        </p>
      )}
      {update.value && (
        <p class="row" role="status">
          <span class="muted">{t("A new version is ready.")}</span>
          <Button icon={RotateCw} onClick={update.value}>
            {t("Update")}
          </Button>
        </p>
      )}
    </>
  );
}
