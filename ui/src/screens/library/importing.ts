// Imports run one after another, over whichever screen is shown.

import { signal } from "@preact/signals";
import { library, listenForFiles } from "../../backend/library";
import type { ImportProgress, ImportReport } from "../../bindings";
import { go, replace, report, route, toast } from "../../kit";

type Job = () => Promise<ImportReport | null>;

const NOTHING_YET: ImportProgress = { percent: 0, imported: 0, skipped: 0, failed: 0 };

export const progress = signal<ImportProgress | undefined>(undefined);
export const outcome = signal<ImportReport | undefined>(undefined);
export const hovering = signal(false);
/** Counts the imports that have ended, so that a list knows to look again. */
export const importsEnded = signal(0);

const waiting: Job[] = [];
let working = false;

function merged(before: ImportReport | undefined, next: ImportReport): ImportReport {
  if (!before) return next;
  return {
    imported: before.imported + next.imported,
    skipped: before.skipped + next.skipped,
    failed: before.failed + next.failed,
    failures: [...before.failures, ...next.failures],
    first: before.first ?? next.first,
    cancelled: before.cancelled || next.cancelled,
    stopped: before.stopped ?? next.stopped,
  };
}

function showLibrary() {
  if (route.peek().screen !== "library") go("library");
}

/** A single game is there to be seen, so it opens at once. Anything more gets a report. */
function present(whole: ImportReport) {
  const { imported, skipped, failed, first, cancelled, stopped } = whole;
  if (first !== null && imported + skipped === 1 && !failed && !cancelled && !stopped) {
    outcome.value = undefined;
    toast(imported ? "The game is imported." : "This game was in the library already.");
    (route.peek().screen === "replay" ? replace : go)("replay", first);
  } else {
    showLibrary();
    outcome.value = whole;
  }
}

async function enqueue(...jobs: Job[]) {
  waiting.push(...jobs);
  if (working) return;
  working = true;
  let whole: ImportReport | undefined;
  for (let job = waiting.shift(); job; job = waiting.shift()) {
    const part = await job().catch(report);
    if (part) whole = merged(whole, part);
  }
  working = false;
  progress.value = undefined;
  if (!whole) return;
  importsEnded.value++;
  present(whole);
}

function showProgress(now: ImportProgress) {
  if (!working) return;
  // A match must not run on behind the dialog.
  if (route.peek().screen === "table") showLibrary();
  outcome.value = undefined;
  progress.value = now;
}

const upload =
  (name: string, blob: Blob): Job =>
  () => {
    showProgress(NOTHING_YET);
    return library.importBlob(name, blob);
  };

export const importChosen = () => working || enqueue(library.importChosen);

export const importText = (text: string) => enqueue(upload("Pasted text", new Blob([text])));

/** Imports the files that were pasted or dropped, or else the text. */
export function importTransfer(data: DataTransfer) {
  const text = data.getData("text/plain");
  if (data.files.length > 0) enqueue(...[...data.files].map((file) => upload(file.name, file)));
  else if (text.trim()) importText(text);
}

export function cancelImport() {
  waiting.length = 0;
  library.cancelImport().catch(report);
}

/** Where the system does not take a drop first, as on a tablet, it comes to the page. */
function acceptDrops() {
  const onFiles = (type: "dragover" | "dragleave" | "drop", act: (data: DataTransfer) => void) =>
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      hovering.value = type === "dragover";
      act(event.dataTransfer);
    });
  onFiles("dragover", () => {});
  onFiles("dragleave", () => {});
  onFiles("drop", importTransfer);
}

/** Imports the files named at launch, and from then on any that are opened or dropped. */
export async function acceptFiles() {
  const onOpened = () => enqueue(library.importOpened);
  const onHover = (over: boolean) => {
    hovering.value = over;
  };
  acceptDrops();
  await listenForFiles({ onOpened, onHover, onProgress: showProgress });
  onOpened();
}
