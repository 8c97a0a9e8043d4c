// Imports run one after another, over whichever screen is shown.

import { signal } from "@preact/signals";
import { library, listenForFiles } from "../../backend/library";
import type { FileId, ImportProgress, ImportReport } from "../../bindings";
import { go, messageOf, replace, report, route, toast } from "../../kit";
import { findLink } from "../../kit/links";
import { t } from "../../language";
import { NO_FILTER, refine } from "./browsing";

/** A report, with the text that was pasted or the encoding that was chosen. */
export type Outcome = ImportReport & { text?: string; encoding?: string };

type Job = () => Promise<Outcome | null>;

const NOTHING_YET: ImportProgress = { percent: 0, imported: 0, skipped: 0, failed: 0 };

export const progress = signal<ImportProgress | undefined>(undefined);
export const outcome = signal<Outcome | undefined>(undefined);
/** The text in the Paste dialog while that is open, and why it last failed. */
export const pasted = signal<{ text: string; problem?: string } | undefined>(undefined);
export const hovering = signal(false);
/** Counts the imports that have ended, so that a list knows to look again. */
export const importsEnded = signal(0);

const waiting: Job[] = [];
let working = false;

function merged(before: Outcome | undefined, next: Outcome): Outcome {
  if (!before) return next;
  return {
    imported: before.imported + next.imported,
    skipped: before.skipped + next.skipped,
    annotated: before.annotated + next.annotated,
    profiles: before.profiles + next.profiles,
    failed: before.failed + next.failed,
    failures: [...before.failures, ...next.failures],
    warned: before.warned + next.warned,
    warnings: [...before.warnings, ...next.warnings],
    doubtfulFiles: [...before.doubtfulFiles, ...next.doubtfulFiles],
    first: before.first ?? next.first,
    cancelled: before.cancelled || next.cancelled,
    stopped: before.stopped ?? next.stopped,
    text: [before.text, next.text].filter(Boolean).join("\n\n"),
  };
}

function showLibrary() {
  if (route.peek().screen !== "library") go("library");
}

function offerToMend(text: string, problem: string) {
  showLibrary();
  pasted.value = { text, problem };
}

function soleGameWords({ imported, annotated }: ImportReport) {
  if (imported) return t("The game is imported.");
  return t(
    annotated
      ? "You had this game already. Its new notes are added."
      : "You had this game already.",
  );
}

/** A single game is there to be seen, so it opens at once. Anything more gets a report. */
function present(whole: Outcome) {
  const { imported, skipped, failed, warned, first, cancelled, stopped, text } = whole;
  const [failure] = whole.failures;
  const isPlain = !(failed || warned || cancelled || stopped || whole.encoding || whole.profiles);
  outcome.value = undefined;
  // What has come in is at the head of the plain list.
  if (first !== null) refine({ ...NO_FILTER, sort: "recent" });
  if (first !== null && imported + skipped === 1 && isPlain) {
    toast(soleGameWords(whole));
    (route.peek().screen === "replay" ? replace : go)("replay", first);
  } else if (text && failure && failed === 1 && first === null) {
    const [line, problem] = [failure.line, messageOf(failure.fault)];
    offerToMend(text, line ? t("Line {line, number}. {problem}", { line, problem }) : problem);
  } else {
    showLibrary();
    outcome.value = whole;
  }
}

async function enqueue(...jobs: Job[]) {
  waiting.push(...jobs);
  if (working) return;
  working = true;
  let whole: Outcome | undefined;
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

export function importText(text: string) {
  // A game's tags or comments may hold a link too.
  const link = /^\s*(\[|1\.)/.test(text) ? undefined : findLink(text);
  if (link) return go(link.screen, link.argument);
  const job = upload(t("Pasted text"), new Blob([text]));
  const keep = (error: unknown) => {
    offerToMend(text, messageOf(error));
    return null;
  };
  return enqueue(() => job().then((part) => part && { ...part, text }, keep));
}

export const importAgain = (files: FileId[], encoding: string) =>
  enqueue(async () => {
    showProgress(NOTHING_YET);
    return { ...(await library.importAgain(files, encoding)), encoding };
  });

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
