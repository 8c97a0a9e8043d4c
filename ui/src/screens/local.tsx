// The shared screens, joined to the app's own open table.

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { keepsNothing } from "../backend/keeping";
import { localPort, openTable } from "../backend/local";
import { players } from "../backend/players";
import type { TablePort, TableState } from "../backend/table";
import { go, replace, report, toast, useAnswer } from "../kit";
import { t } from "../language";
import { designFrom } from "./designer/address";
import { Afterword } from "./ladder/Afterword";
import { onwardFrom } from "./ladder/NextOpponent";
import { exportUnsaved } from "./library/saving";
import { LinkTable } from "./links/LinkTable";
import { followSeats, rematch } from "./players/begin";
import { helpedHere } from "./players/help";
import { openReview } from "./replay/open";
import { Settings } from "./settings/Settings";
import { Table } from "./table/Table";
import { NOT_KEPT } from "./web/Standing";

/** A change of seat may rename, add or change a player. */
const act: TablePort["act"] = async (command) => {
  await localPort.act(command);
  if (command.type === "set-seat") await followSeats();
};

function portFor(state: TableState): TablePort {
  const { matchId } = state;
  return {
    ...localPort,
    act,
    helped: helpedHere,
    rematch: () => rematch(state).catch(report),
    replay: matchId === null ? undefined : () => go("replay", matchId),
    review: matchId === null ? undefined : () => openReview(matchId),
    newMatch: () => go("setup"),
    design: () => designFrom(state.startPosition),
    exportUnsaved,
  };
}

function useAfterword(state: TableState | undefined) {
  const end = state?.scene.result && !state.saveFault ? `${state.table} ${state.turnId}` : "";
  const ask = async () => ({ end, said: end ? await players.afterword() : null });
  const { value } = useAnswer(ask, end);
  if (!state || !end || value?.end !== end) return {};
  const { said } = value;
  return { onward: said && onwardFrom(said, state), afterword: <Afterword {...{ said, state }} /> };
}

/** A browser runs timers only after it has painted the answer to a press, so news never delays that. */
function useOpenTable() {
  const [state, setState] = useState(openTable.peek());
  useLayoutEffect(
    () => openTable.subscribe(() => setTimeout(() => setState(openTable.peek()))),
    [],
  );
  return state;
}

export function LocalTable() {
  const state = useOpenTable();
  useEffect(() => {
    if (!state) replace("home");
  }, [state]);
  useEffect(() => {
    if (state && keepsNothing.value) toast(t(NOT_KEPT));
  }, [state?.table]);
  const ending = useAfterword(state);
  if (!state) return null;
  if (state.link) return <LinkTable key={state.table} state={state} port={portFor(state)} />;
  return <Table key={state.table} state={state} {...ending} port={portFor(state)} />;
}

export function LocalSettings() {
  const state = openTable.value;
  return <Settings table={state && { state, port: portFor(state) }} />;
}
