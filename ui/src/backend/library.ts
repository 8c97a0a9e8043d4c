// The saved matches, and the files that go in and out. The page deals in bytes, never in paths.

import { listen } from "@tauri-apps/api/event";
import {
  commands,
  events,
  type ImportProgress,
  type ImportReport,
  type Review,
  type ReviewProgress,
} from "../bindings";
import { openTable, showTable } from "./tauri";

const PIECE_BYTES = 512 * 1024;

function base64Of(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

/** Sends a file piece by piece, so that memory does not grow with it. */
async function importBlob(name: string, blob: Blob): Promise<ImportReport> {
  await commands.beginImport(name, Math.ceil(blob.size / 1000));
  for (let start = 0; start < blob.size; start += PIECE_BYTES) {
    const piece = await base64Of(blob.slice(start, start + PIECE_BYTES));
    if (!(await commands.importBytes(piece))) break;
  }
  return commands.finishImport();
}

async function review(id: number, onProgress: (progress: ReviewProgress) => void): Promise<Review> {
  const stop = await events.reviewProgressed.listen(({ payload }) => {
    if (payload.id === id) onProgress(payload);
  });
  return commands.reviewMatch(id).finally(stop);
}

async function remove(id: number) {
  await commands.deleteMatch(id);
  if (openTable.peek()?.matchId === id) openTable.value = undefined;
}

export const library = {
  list: commands.listMatches,
  players: commands.listPlayers,
  rename: commands.renameMatch,
  remove,
  restore: commands.restoreMatch,
  replay: commands.openReplay,
  frame: commands.replayFrame,
  playFrom: (id: number, step: number) => commands.playFromHere(id, step).then(showTable),
  review,
  cancelReview: commands.cancelReview,
  pgn: commands.matchPgn,
  exportAll: commands.exportMatches,
  /** Asks where to save. False if the player thinks better of it. */
  save: async (name: string, blob: Blob) => commands.saveFile(name, await base64Of(blob)),
  importChosen: commands.importChosenFiles,
  importOpened: commands.importOpenedFiles,
  importBlob,
  cancelImport: commands.cancelImport,
};

interface FileListeners {
  /** Files wait for `importOpened`. */
  onOpened(): void;
  /** Files are held over the window, or no longer. */
  onHover(over: boolean): void;
  onProgress(progress: ImportProgress): void;
}

export function listenForFiles({ onOpened, onHover, onProgress }: FileListeners) {
  return Promise.all([
    events.filesOpened.listen(onOpened),
    events.importProgressed.listen(({ payload }) => onProgress(payload)),
    listen("tauri://drag-enter", () => onHover(true)),
    listen("tauri://drag-leave", () => onHover(false)),
    listen("tauri://drag-drop", () => onHover(false)),
  ]);
}
