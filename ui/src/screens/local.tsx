// The shared screens, joined to the app's own open table.

import { useEffect } from "preact/hooks";
import { keepsNothing } from "../backend/keeping";
import { localPort, openTable, startMatch } from "../backend/local";
import { players } from "../backend/players";
import type { TablePort, TableState } from "../backend/table";
import type { Start } from "../bindings";
import { go, leaveFor, replace, report, toast, useAnswer } from "../kit";
import { preferences } from "../preferences";
import { openEditor, unescaped } from "./editor/address";
import { Afterword } from "./ladder/Afterword";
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

function useAfterword(state: TableState | undefined) {
  const end = state?.scene.result && !state.saveFault ? `${state.table} ${state.turnId}` : "";
  const ask = async () => ({ end, said: end ? await players.afterword() : null });
  const { value } = useAnswer(ask, end);
  return state && value?.said && value.end === end ? (
    <Afterword said={value.said} state={state} />
  ) : undefined;
}

export function LocalTable() {
  const state = openTable.value;
  useEffect(() => {
    if (!state) replace("home");
  }, [state]);
  useEffect(() => {
    if (state && keepsNothing.value) toast(NOT_KEPT);
  }, [state?.table]);
  const afterword = useAfterword(state);
  if (!state) return null;
  return <Table key={state.table} {...{ state, afterword }} port={portFor(state)} />;
}

async function begin(start: Start) {
  await startMatch(start);
  const [alone, another] = start.seats.filter(({ level }) => level === null);
  if (alone && !another) preferences.player.value = alone.name;
  leaveFor("table");
}

/** The address may hold a position to start from. */
export function LocalSetup({ argument }: { argument: string }) {
  const edit = (board: string, position: string | null) => {
    replace("setup", encodeURIComponent(position ?? ""));
    openEditor(board, position);
  };
  const { value, fault } = useAnswer(players.all);
  // The form waits for the players, lest its seats move under a finger.
  if (!value && !fault) return null;
  const named = value?.map(({ settings }) => settings).filter(({ name }) => name) ?? [];
  return <Setup position={unescaped(argument)} players={named} onEdit={edit} onStart={begin} />;
}

export function LocalSettings() {
  const state = openTable.value;
  return <Settings table={state && { state, port: localPort }} />;
}
