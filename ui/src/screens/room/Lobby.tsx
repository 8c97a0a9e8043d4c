import "./room.css";
import { ArrowLeft, BookOpen, Plus, Settings } from "lucide";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { boardTitle } from "../../backend";
import { TABLE_SCREEN } from "../../backend/room";
import type { RoomClient } from "../../backend/room/client";
import type { TableSummary } from "../../bindings";
import { Thumbnail } from "../../board";
import { Button, Emblem, go } from "../../kit";
import { msg, t } from "../../language";
import { factsOf } from "../../words";
import { LanguageButton } from "../settings/Language";
import { Links } from "./Links";
import { NameField } from "./NameField";
import { Offline } from "./Offline";
import { clockWords, freeSeats, isSeated, occupantWords } from "./words";

/** Each card draws a board, so a full room is shown a part at a time. */
const SHOWN_AT_ONCE = 24;

const involvesYou = (table: TableSummary) => table.creator || isSeated(table);

/** The guest's own tables first, then those with a seat to take, and ended ones last. */
function rank(table: TableSummary): number {
  if (table.phase === "ended") return 3;
  if (involvesYou(table)) return 0;
  return table.phase === "waiting" ? 1 : 2;
}

function offerOf(table: TableSummary): string {
  if (table.phase === "ended") return t(msg("Ended", "a match"));
  if (table.phase === "waiting") {
    return t("{count, plural, one {# free seat} other {# free seats}}", {
      count: freeSeats(table),
    });
  }
  return t(isSeated(table) ? "Back to your match" : "Watch");
}

function TableCard({ table }: { table: TableSummary }) {
  const facts = [
    clockWords(table.terms),
    table.terms.unlisted && t(msg("Hidden", "a table")),
    involvesYou(table) && t("Your table"),
  ];
  return (
    <button type="button" class="card table-card" onClick={() => go(TABLE_SCREEN, table.id)}>
      <Thumbnail board={table.terms.board} />
      <span class="field-words">
        <b>{boardTitle(table.terms.board)}</b>
        <span class="muted">{factsOf(facts)}</span>
      </span>
      <span class={`offer rank-${rank(table)}`}>{offerOf(table)}</span>
      <span class="occupants">
        {table.seats.map((seat, index) => (
          <span key={index} class={seat.type === "open" ? "muted" : undefined}>
            <Emblem army={index + 1} />
            <bdi>{occupantWords(seat, index + 1)}</bdi>
          </span>
        ))}
      </span>
    </button>
  );
}

function Tables({ tables }: { tables: TableSummary[] }) {
  const [shown, setShown] = useState(SHOWN_AT_ONCE);
  if (tables.length === 0) {
    return (
      <div class="no-tables">
        <Thumbnail board="radial-6" />
        <h2>{t("No tables yet")}</h2>
        <p class="muted">{t("Open one, and everyone in the room sees it appear.")}</p>
      </div>
    );
  }
  const ranked = tables.toSorted((one, other) => rank(one) - rank(other));
  return (
    <div class="table-cards">
      {ranked.slice(0, shown).map((table) => (
        <TableCard key={table.id} table={table} />
      ))}
      {tables.length > shown && (
        <Button onClick={() => setShown(shown + SHOWN_AT_ONCE)}>{t("Show more tables")}</Button>
      )}
    </div>
  );
}

interface Props {
  client: RoomClient;
  /** In the app: the way back to Home, and how to leave or stop the room. */
  onBack?: () => void;
  warning?: string | null;
  children?: ComponentChildren;
}

/** The room's tables, as they open, fill and end. */
export function Lobby({ client, onBack, warning, children }: Props) {
  const tables = client.tables.value;
  return (
    <main class="page">
      <header class={onBack ? undefined : "first-page"}>
        {onBack && <Button kind="quiet" icon={ArrowLeft} label={t("Back")} onClick={onBack} />}
        <h1 tabIndex={-1}>
          {onBack ? t(msg("Room", "a place to play together")) : "Sixfold Chess"}
        </h1>
        {!onBack && <LanguageButton />}
        <Button kind="quiet" icon={BookOpen} label={t("Learn")} onClick={() => go("guide")} />
        <Button kind="quiet" icon={Settings} label={t("Settings")} onClick={() => go("settings")} />
      </header>
      <div class="page-body lobby">
        <section class="card stack you">
          <NameField client={client} />
          <Button kind="primary" icon={Plus} onClick={() => go("new-table")}>
            {t("Open a table")}
          </Button>
        </section>
        <section class="tables" aria-label={t(msg("Tables", "where matches are played"))}>
          {warning && (
            <p class="card fault" role="alert">
              {warning}
            </p>
          )}
          {tables && <Tables tables={tables} />}
        </section>
        <div class="stack others">
          <section class="card stack">
            <h2>{t("Invite friends")}</h2>
            <Links client={client} />
          </section>
          {children}
        </div>
      </div>
      <Offline client={client} />
    </main>
  );
}
