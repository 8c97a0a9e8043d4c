import "./room.css";
import { Download, QrCode, Users, WifiOff } from "lucide";
import { useState } from "preact/hooks";
import type { RoomClient, Watched } from "../../backend/room/client";
import type { TablePort, TableState } from "../../backend/table";
import { Button, Dialog, Icon, leaveFor, Page, report } from "../../kit";
import { msg, t } from "../../language";
import { helpedInRoom } from "../table/helped";
import { Table } from "../table/Table";
import { Links, RemoveGuest } from "./Links";
import { Offline } from "./Offline";
import { Rematch } from "./Rematch";
import { RoomNotices } from "./RoomNotices";
import { ReactionNotice, SayButton, useTeamArrows } from "./Signals";
import { TurnSign } from "./TurnSign";
import { useDelayedMove } from "./useDelayedMove";
import { Waiting } from "./Waiting";
import { AWAY, isSeated } from "./words";

/** What differs between the app and a guest's browser. */
export interface Surroundings {
  /** The screen that lists the tables. */
  lobby: string;
  savePgn(name: string, pgn: string): Promise<unknown>;
  /** Gives the way to a match's review, once the match is in a library. */
  reviewOf?(table: string, round: number): (() => void) | undefined;
}

interface Props extends Surroundings {
  client: RoomClient;
}

export function portOf(client: RoomClient, { status, match }: Watched): TablePort {
  const plays = isSeated(status.summary) || match?.owner;
  const hint = async () => (await client.ask({ type: "hint" }, "hint")).hint;
  const help = async (army: number) => (await client.ask({ type: "help", army }, "help")).help;
  return {
    act: (command) => client.act(command),
    reach: async (cell) => (await client.ask({ type: "reach", cell }, "reach")).reach,
    past: async (ply) => (await client.ask({ type: "past", ply }, "past")).scene,
    helped: helpedInRoom(status.summary.id),
    help: status.assist ? help : undefined,
    hint: plays && status.assist ? hint : undefined,
    setPace: match?.owner ? (pace) => client.ask({ type: "pace", pace }, "done") : undefined,
  };
}

function Match({
  client,
  lobby,
  savePgn,
  reviewOf,
  ...rest
}: Props & { watched: Watched; state: TableState }) {
  const { watched, state } = rest;
  const { status, arrived } = watched;
  const [inviting, setInviting] = useState(false);
  const { delayed, shapes } = useDelayedMove(client, state.scene);
  const fileName = `sixfold-${state.scene.board}-${status.summary.id.slice(0, 4)}-${status.round}.pgn`;
  const download = () =>
    client
      .ask({ type: "pgn" }, "pgn")
      .then(({ pgn }) => savePgn(fileName, pgn))
      .catch(report);
  const ways = (
    <>
      <Button icon={Download} onClick={download}>
        {t("Save as a PGN file")}
      </Button>
      <Button icon={Users} onClick={() => leaveFor(lobby)}>
        {t("All tables")}
      </Button>
    </>
  );
  const { summary, spectators: count } = status;
  const team = useTeamArrows({ client, summary }, state);
  return (
    <Table
      state={state}
      port={{ ...portOf(client, watched), review: reviewOf?.(summary.id, status.round) }}
      shapes={[...shapes, ...team.shapes]}
      pen={team.pen}
      onDrawn={team.onDrawn}
      tools={!state.owner && <SayButton {...{ client, summary }} onDraw={team.takePen} />}
      rematch={<Rematch client={client} status={status} owner={state.owner} />}
      note={(army) =>
        status.away.some((absence) => absence.army === army) && (
          <span class="away" role="img" aria-label={t(AWAY)} title={t(AWAY)}>
            <Icon of={WifiOff} />
          </span>
        )
      }
      notices={
        <>
          <RoomNotices {...{ client, status, state, arrived, delayed }} />
          <ReactionNotice {...{ client, summary }} />
          {team.notice}
        </>
      }
      afterword={<div class="row spread">{ways}</div>}
      menu={
        <>
          {ways}
          <Button icon={QrCode} onClick={() => setInviting(true)}>
            {t("Guests and link")}
          </Button>
          {inviting && (
            <Dialog title={t("Guests and link")} onClose={() => setInviting(false)}>
              {count > 0 && (
                <p>
                  {t("{count, plural, one {# guest is} other {# guests are}} watching.", { count })}
                </p>
              )}
              {summary.seats.map((_, index) => (
                <RemoveGuest key={index} {...{ client, summary }} army={index + 1} />
              ))}
              <Links client={client} table={summary.id} />
            </Dialog>
          )}
        </>
      }
    />
  );
}

const SHUT = {
  gone: [msg("This table is gone."), msg("It was closed, or nobody came back to it.")],
  crowded: [msg("Too many people are watching this table."), msg("Try again later.")],
} as const;

function Stage(props: Props) {
  const { client, lobby } = props;
  const watched = client.table.value;
  if (!watched)
    return client.connection.fault.value ? (
      <Page title={t("Play with friends")}>{null}</Page>
    ) : (
      <main aria-busy="true" />
    );
  if (typeof watched === "string") {
    const [title, line] = SHUT[watched];
    return (
      <main class="room-message">
        <h1 tabIndex={-1}>{t(title)}</h1>
        <p class="muted">{t(line)}</p>
        <Button kind="primary" icon={Users} onClick={() => leaveFor(lobby)}>
          {t("All tables")}
        </Button>
      </main>
    );
  }
  const { status, match } = watched;
  if (!match) return <Waiting client={client} status={status} />;
  return (
    <>
      <Match key={status.summary.id + status.round} {...props} watched={watched} state={match} />
      <TurnSign state={match} />
    </>
  );
}

/** The table that the client is at: its seats as they fill, and then its match. */
export function RoomTable(props: Props) {
  return (
    <>
      <Stage {...props} />
      <Offline client={props.client} />
    </>
  );
}
