import { Power } from "lucide";
import { useState } from "preact/hooks";
import type { RoomClient } from "../../backend/room/client";
import { stopHosting } from "../../backend/room/local";
import { Button, Dialog, report } from "../../kit";

export function StopRoom({ client }: { client: RoomClient }) {
  const [asking, setAsking] = useState(false);
  const inPlay = client.tables.value?.filter(({ phase }) => phase === "playing").length ?? 0;
  const close = () => setAsking(false);
  return (
    <>
      <Button kind="danger" icon={Power} onClick={() => setAsking(true)}>
        Stop the room
      </Button>
      {asking && (
        <Dialog title="Stop the room?" onClose={close}>
          {inPlay > 0 && (
            <p>
              <b>{inPlay === 1 ? "A match is" : `${inPlay} matches are`} being played.</b>
            </p>
          )}
          <p>Your guests are told. Every table is kept, and resumes when you host again.</p>
          <div class="row spread">
            <Button data-first onClick={close}>
              Keep it open
            </Button>
            <Button kind="danger" icon={Power} onClick={() => stopHosting().catch(report)}>
              Stop it
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
