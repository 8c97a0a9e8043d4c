// The saved matches, and the files that go in and out.

import type { FileId, ImportProgress, Query } from "../bindings";
import { t } from "../language";
import { openTable } from "./local";
import { type FileListeners, onNews, platform, requests } from "./platform";
import { vocabulary } from "./vocabulary";

let cancellations = 0;

/** Gives null if there turn out to be no files, or the import is cancelled before they are ready. */
async function importFiles(getting: Promise<FileId[]> | undefined) {
  const before = cancellations;
  const files = await getting;
  return files?.length && cancellations === before ? requests.importFiles(files) : null;
}

function cancelImport() {
  cancellations++;
  return requests.cancelImport();
}

async function remove(id: number) {
  await requests.deleteMatch(id);
  if (openTable.peek()?.matchId === id) openTable.value = undefined;
}

const worded = (query: Query): Query => ({ ...query, vocabulary: vocabulary() });

export const library = {
  list: (query: Query) => requests.listMatches(worded(query)),
  deleted: requests.listDeleted,
  players: (search: string) => requests.listPlayers(search, vocabulary()),
  rename: requests.renameMatch,
  remove,
  restore: requests.restoreMatch,
  pgn: requests.matchPgn,
  pgn4: requests.matchPgn4,
  share: (query: Query) =>
    platform.files.saveFrom(`${t("Sixfold matches")}.pgn`, (file) =>
      requests.exportMatches(worded(query), file),
    ),
  backUp: () => platform.files.saveFrom(`${t("Sixfold backup")}.pgn`, requests.backUp),
  /** Asks where to save. False if the player thinks better of it. */
  save: (name: string, blob: Blob) => platform.files.save(name, blob),
  importChosen: () => importFiles(platform.files.choose()),
  importOpened: () => importFiles(platform.files.system?.takeOpened()),
  importBlob: (name: string, blob: Blob) =>
    importFiles(platform.files.hold(name, blob).then((file) => [file])),
  importAgain: requests.importAgain,
  cancelImport,
};

export async function listenForFiles(
  listeners: FileListeners & { onProgress(progress: ImportProgress): void },
) {
  onNews("import", ({ progress }) => listeners.onProgress(progress));
  await platform.files.system?.listen(listeners);
}
