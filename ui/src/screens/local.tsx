// The shared screens, joined to the app's own open table.

import { useEffect } from "preact/hooks";
import { keepsNothing } from "../backend/keeping";
import { localPort, openTable, startMatch } from "../backend/local";
import type { TablePort, TableState } from "../backend/table";
import { go, leaveFor, replace, report, toast } from "../kit";
import { openEditor, unescaped } from "./editor/address";
import { exportUnsaved } from "./library/saving";
import { Settings } from "./settings/Settings";
import { Setup } from "./setup/Setup";
import { Table } from "./table/Table";
import { NOT_KEPT } from "./web/Standing";

function portFor(state: TableState): TablePort {
  const { matchId } = state;
  return {
    ...localPort,
    rematch: () => startMatch(state.rematch).catch(report),
    replay: matchId === null ? undefined : () => go("replay", matchId),
    newMatch: () => go("setup"),
    exportUnsaved,
  };
}

export function LocalTable() {
  const state = openTable.value;
  useEffect(() => {
    if (!state) replace("home");
  }, [state]);
  useEffect(() => {
    if (state && keepsNothing.value) toast(NOT_KEPT);
  }, [state?.table]);
  return state ? <Table key={state.table} state={state} port={portFor(state)} /> : null;
}

/** The address may hold a position to start from. */
export function LocalSetup({ argument }: { argument: string }) {
  const edit = (board: string, position: string | null) => {
    replace("setup", encodeURIComponent(position ?? ""));
    openEditor(board, position);
  };
  return (
    <Setup
      position={unescaped(argument)}
      onEdit={edit}
      onStart={(start) => startMatch(start).then(() => leaveFor("table"))}
    />
  );
}

export function LocalSettings() {
  const state = openTable.value;
  return <Settings table={state && { state, port: localPort }} />;
}
