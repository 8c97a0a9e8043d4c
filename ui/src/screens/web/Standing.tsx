import { RotateCw } from "lucide";
import { keepsNothing, update } from "../../backend/keeping";
import { Button } from "../../kit";

export const NOT_KEPT =
  "This browser cannot keep matches, so they are lost when the page closes. Export those you want from Saved matches.";

/** What Home has to say of the web app. An update is offered only there, away from any match. */
export function Standing() {
  return (
    <>
      {keepsNothing.value && (
        <p class="card fault" role="alert">
          {NOT_KEPT}
        </p>
      )}
      {update.value && (
        <p class="row" role="status">
          <span class="muted">A new version is ready.</span>
          <Button icon={RotateCw} onClick={update.value}>
            Update
          </Button>
        </p>
      )}
    </>
  );
}
