import "./room.css";
import { Download, QrCode, Users, WifiOff } from "lucide";
import { useState } from "preact/hooks";
import { linkTo } from "../../backend/room";
import type { RoomClient, Watched } from "../../backend/room/client";
import type { TablePort, TableState } from "../../backend/table";
import { Button, Dialog, Icon, leaveFor, report } from "../../kit";
import { countOf } from "../../words";
import { Table } from "../table/Table";
import { Invitation } from "./Invitation";
import { Offline } from "./Offline";
import { Rematch } from "./Rematch";
import { RoomNotices } from "./RoomNotices";
import { TurnSign } from "./TurnSign";
import { useDelayedMove } from "./useDelayedMove";
import { Waiting } from "./Waiting";
import { isSeated } from "./words";

/** What differs between the app and a guest's browser. */
export interface Surroundings {
  /** The screen that lists the tables. */
  lobby: string;
  savePgn(name: string, pgn: string): Promise<unknown>;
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
    help: status.assist ? help : undefined,
    hint: plays && status.assist ? hint : undefined,
    setPace: match?.owner ? (pace) => client.ask({ type: "pace", pace }, "done") : undefined,
  };
}

function Match({
  client,
  lobby,
  savePgn,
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
        Download PGN
      </Button>
      <Button icon={Users} onClick={() => leaveFor(lobby)}>
        All tables
      </Button>
    </>
  );
  const watchers = status.spectators > 0 ? `${countOf(status.spectators, "guest")} watching. ` : "";
  return (
    <Table
      state={state}
      port={portOf(client, watched)}
      shapes={shapes}
      rematch={<Rematch client={client} status={status} owner={state.owner} />}
      note={(army) =>
        status.away.some((absence) => absence.army === army) && (
          <span class="away" role="img" aria-label="away" title="Away">
            <Icon of={WifiOff} />
          </span>
        )
      }
      notices={<RoomNotices {...{ client, status, state, arrived, delayed }} />}
      afterword={<div class="row spread">{ways}</div>}
      menu={
        <>
          {ways}
          <Button icon={QrCode} onClick={() => setInviting(true)}>
            Share
          </Button>
          {inviting && (
            <Dialog title="Share this table" onClose={() => setInviting(false)}>
              <Invitation
                link={linkTo(client, status.summary.id)}
                words={`${watchers}Anyone with the link can watch.`}
              />
            </Dialog>
          )}
        </>
      }
    />
  );
}

const SHUT = {
  gone: ["This table is gone", "It was closed, or it expired after everyone had left."],
  crowded: ["This table is crowded", "As many guests are watching as it has room for."],
};

function Stage(props: Props) {
  const { client, lobby } = props;
  const watched = client.table.value;
  if (!watched) return <main aria-busy="true" />;
  if (typeof watched === "string") {
    const [title, line] = SHUT[watched];
    return (
      <main class="room-message">
        <h1 tabIndex={-1}>{title}</h1>
        <p class="muted">{line}</p>
        <Button kind="primary" icon={Users} onClick={() => leaveFor(lobby)}>
          All tables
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
