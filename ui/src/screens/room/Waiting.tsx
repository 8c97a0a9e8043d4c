import "./room.css";
import "../setup/setup.css";
import { Bot } from "lucide";
import { backend, boardTitle } from "../../backend";
import { linkTo } from "../../backend/room";
import type { RoomClient } from "../../backend/room/client";
import { strengthOf, USUAL_RATING } from "../../backend/strength";
import type { Scene, TableStatus } from "../../bindings";
import { Thumbnail } from "../../board";
import { armyName, Button, back, Emblem, Page, report, Switch, useAnswer } from "../../kit";
import { preferences, setter } from "../../preferences";
import { countOf, teamName } from "../../words";
import { Invitation } from "./Invitation";
import { NameField } from "./NameField";
import { tells } from "./tells";
import { freeSeats, isSeated, occupantWords, termLines } from "./words";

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
      away.some((absence) => absence.army === army) && "away",
    ];
    return (
      <div class="room-seat" key={army} data-seat={army}>
        <Emblem army={army} />
        <span class="field-words">
          <b>{occupantWords(seat, army)}</b>
          <span class="muted">{facts.filter(Boolean).join(" · ")}</span>
        </span>
        {((seat.type === "open" && summary.creator) || vacatable.includes(army)) && (
          <Button
            icon={Bot}
            label={`Give ${armyName(army)} to an AI`}
            onClick={tells(client, { type: "fill", army, ...strengthOf(USUAL_RATING) })}
          />
        )}
        {vacatable.includes(army) && (
          <Button
            label={`Free ${armyName(army)}’s seat`}
            onClick={tells(client, { type: "free", army })}
          >
            Free
          </Button>
        )}
        {seat.type === "open" && (
          <Button
            kind={isSeated(summary) ? "plain" : "primary"}
            label={`Sit as ${armyName(army)}`}
            onClick={tells(client, { type: "sit", army })}
          >
            Sit
          </Button>
        )}
        {seat.type === "guest" && seat.yours && (
          <Button onClick={tells(client, { type: "stand", army })}>Stand up</Button>
        )}
      </div>
    );
  });
}

/** A table whose seats are not all taken. The match begins by itself when they are. */
export function Waiting({ client, status }: Props) {
  const { summary } = status;
  const { board, position, options, handicaps } = summary.terms;
  const request = { board, position, options, handicaps, moves: [] };
  const scene = useAnswer(() => backend.sandbox(request), request).value?.scene;
  const close = () => client.tell({ type: "close" }).then(back, report);
  return (
    <Page title={boardTitle(board)} class="setup">
      <figure class="preview" role="img" aria-label="The board">
        <Thumbnail board={board} pieces={scene?.pieces} />
      </figure>
      <div class="choices stack">
        <section class="card stack">
          <h2 aria-live="polite">Waiting for {countOf(freeSeats(summary), "more player")}</h2>
          {/* It stays, or the seats would move up under the finger that has just taken one. */}
          <NameField client={client} disabled={isSeated(summary)} />
          <Seats client={client} status={status} scene={scene} />
          {backend.mayDoze?.() && (
            <p class="muted">
              If your screen locks, you count as away. Turn auto-lock off to be safe.
            </p>
          )}
        </section>
        <section class="card stack">
          <Invitation link={linkTo(client, summary.id)} words="This link leads to the table." />
        </section>
        <section class="card stack">
          <ul class="room-terms">
            {termLines(summary).map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
          <Switch
            label="Table mode"
            help="For a device lying flat among the players."
            value={preferences.tableMode.value}
            onChange={setter(preferences.tableMode)}
          />
          {summary.creator && (
            <Button kind="danger" onClick={close}>
              Close the table
            </Button>
          )}
        </section>
      </div>
    </Page>
  );
}
