import "./room.css";
import "../setup/setup.css";
import { signal } from "@preact/signals";
import { Bot } from "lucide";
import { useEffect } from "preact/hooks";
import { backend, boardTitle } from "../../backend";
import type { RoomClient } from "../../backend/room/client";
import { codeOf } from "../../backend/room/connection";
import { strengthOf, USUAL_RATING } from "../../backend/strength";
import type { Scene, TableStatus } from "../../bindings";
import { Thumbnail } from "../../board";
import { Face } from "../../characters/Face";
import { armyName, Button, back, Emblem, Page, report, Switch, useAnswer } from "../../kit";
import { msg, t } from "../../language";
import { preferences, setter } from "../../preferences";
import { factsOf, teamName } from "../../words";
import { LanguageButton } from "../settings/Language";
import { Links, RemoveGuest } from "./Links";
import { NameField } from "./NameField";
import { tells } from "./tells";
import {
  AWAY,
  aiSeatOf,
  freeSeats,
  isSeated,
  occupantWords,
  ownSeatName,
  termLines,
} from "./words";

interface Props {
  client: RoomClient;
  status: TableStatus;
}

function Seats({ client, status, scene }: Props & { scene?: Scene }) {
  const { summary, away, vacatable = [] } = status;
  return summary.seats.map((seat, index) => {
    const army = index + 1;
    const facts = [
      armyName(army),
      teamName(scene, army),
      away.some((absence) => absence.army === army) && t(AWAY),
    ];
    return (
      <div class="room-seat" key={army} data-seat={army}>
        <Emblem army={army} />
        <Face seat={aiSeatOf(seat)} />
        <span class="field-words">
          <b>{occupantWords(seat, army)}</b>
          <span class="muted">{factsOf(facts)}</span>
        </span>
        {((seat.type === "open" && summary.creator) || vacatable.includes(army)) && (
          <Button
            icon={Bot}
            label={t("Give {army} to an AI", { army: armyName(army) })}
            onClick={tells(client, { type: "fill", army, ...strengthOf(USUAL_RATING) })}
          />
        )}
        {vacatable.includes(army) && (
          <Button
            label={t("Free {army}’s seat", { army: armyName(army) })}
            onClick={tells(client, { type: "free", army })}
          >
            {t(msg("Free", "button that frees a seat"))}
          </Button>
        )}
        {seat.type === "open" && (
          <Button
            kind={isSeated(summary) ? "plain" : "primary"}
            label={t("Sit as {army}", { army: armyName(army) })}
            onClick={tells(client, { type: "sit", army })}
          >
            {t(msg("Sit", "button that takes a seat"))}
          </Button>
        )}
        <RemoveGuest compact {...{ client, summary, army }} />
        {seat.type === "guest" && seat.yours && (
          <Button onClick={tells(client, { type: "stand", army })}>{t("Stand up")}</Button>
        )}
      </div>
    );
  });
}

/** The table that an invitation has just led to. */
export const wantsSeatAt = signal<string | undefined>(undefined);

/** An invited friend takes the first free seat, or the next if someone else was quicker. */
function useInvitedSeat({ client, status: { summary } }: Props) {
  const army = summary.seats.findIndex(({ type }) => type === "open") + 1;
  const isWanted = wantsSeatAt.value === summary.id;
  useEffect(() => {
    if (!isWanted) return;
    wantsSeatAt.value = undefined;
    if (isSeated(summary)) return;
    client.tell({ type: "sit", army }).catch((error) => {
      if (codeOf(error) === "seat-taken") wantsSeatAt.value = summary.id;
      else report(error);
    });
  }, [isWanted]);
}

/** A table whose seats are not all taken. The match begins by itself when they are. */
export function Waiting({ client, status }: Props) {
  const { summary } = status;
  const { board, position, options, handicaps } = summary.terms;
  const request = { board, position, options, handicaps, moves: [] };
  const scene = useAnswer(() => backend.sandbox(request), request).value?.scene;
  const close = () => client.tell({ type: "close" }).then(back, report);
  useInvitedSeat({ client, status });
  // Friends cannot come in while their host's device sleeps.
  useEffect(() => {
    backend.keepAwake(true);
    return () => backend.keepAwake(false);
  }, []);
  const isHost = client.place.type === "own";
  const links = (
    <section class="card stack">
      <Links client={client} table={summary.id} />
    </section>
  );
  return (
    <Page title={boardTitle(board)} class="setup" actions={<LanguageButton />}>
      <figure
        class="preview"
        role="img"
        aria-label={t("Preview of the {board} board", { board: boardTitle(board) })}
      >
        <Thumbnail board={board} pieces={scene?.pieces} />
      </figure>
      <div class="choices stack">
        {isHost && links}
        <section class="card stack">
          <h2 aria-live="polite">
            {t("Waiting for {count, plural, one {# more player} other {# more players}}", {
              count: freeSeats(summary),
            })}
          </h2>
          {/* It stays, or the seats would move up under the finger that has just taken one. */}
          <NameField client={client} seatedAs={ownSeatName(summary)} />
          <Seats client={client} status={status} scene={scene} />
          {backend.mayDoze?.() && (
            <p class="muted">
              {t("If your screen locks, you count as away. Turn auto-lock off to be safe.")}
            </p>
          )}
        </section>
        {!isHost && links}
        <section class="card stack">
          <ul class="room-terms">
            {termLines(summary).map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
          <Switch
            label={t("Table mode")}
            help={t("For a device lying flat: everything faces its own player.")}
            value={preferences.tableMode.value}
            onChange={setter(preferences.tableMode)}
          />
          {summary.creator && (
            <Button kind="danger" onClick={close}>
              {t("Close the table")}
            </Button>
          )}
        </section>
      </div>
    </Page>
  );
}
