// The question before a room is left or stopped.

import { signal } from "@preact/signals";
import { room } from "../../backend/room";
import { t } from "../../language";
import { Confirm } from "./Confirm";

const answer = signal<((isSure: boolean) => void) | undefined>(undefined);

/** A host is always asked, and a guest while one of their matches is being played. */
export async function mayLeaveRoom(): Promise<boolean> {
  const client = room.peek();
  if (client?.place.type !== "own" && !client?.missed.peek().tables.length) return true;
  return new Promise((resolve) => {
    answer.value = (isSure) => {
      answer.value = undefined;
      resolve(isSure);
    };
  });
}

export function LeavingQuestion() {
  const [client, onAnswer] = [room.value, answer.value];
  if (!client || !onAnswer) return null;
  if (client.place.type === "own") {
    const count = client.tables.value?.filter(({ phase }) => phase === "playing").length ?? 0;
    return (
      <Confirm title={t("Stop your room?")} yes={t("Stop it")} onAnswer={onAnswer}>
        {count > 0 && (
          <b>
            {t("{count, plural, one {# match is} other {# matches are}} being played.", { count })}
          </b>
        )}
        <p>{t("Your guests are told. Every match is kept, and goes on when you host again.")}</p>
      </Confirm>
    );
  }
  const resigns = client.missed.value.tables.some(({ forfeit }) => forfeit === "resign");
  return (
    <Confirm
      title={t("Leave in the middle of a match?")}
      yes={t("Leave the room")}
      onAnswer={onAnswer}
    >
      <p>
        {t(
          resigns
            ? "The others are still playing. If you do not come back soon, you resign."
            : "The others are still playing. If you do not come back soon, an AI plays for you.",
        )}
      </p>
    </Confirm>
  );
}
