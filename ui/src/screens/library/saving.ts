import { library } from "../../backend/library";
import { unsavedPgn } from "../../backend/unsaved";
import type { MatchCard, Query } from "../../bindings";
import { messageOf, report, toast } from "../../kit";
import { countOf } from "../../words";
import { fileName } from "./cards";

/** Asks where to save a file, and says how it went. */
export function saveAs(name: string, content: Promise<Blob>, done: string) {
  return content
    .then((blob) => library.save(name, blob))
    .then((saved) => saved && toast(done), report);
}

export function savePgn(id: number, card: MatchCard) {
  const content = library.pgn(id).then((text) => new Blob([text]));
  return saveAs(fileName(card, ".pgn"), content, "The match is exported.");
}

export function exportUnsaved() {
  const content = unsavedPgn().then((text) => new Blob([text]));
  return saveAs("Unsaved matches.pgn", content, "The unsaved matches are exported.");
}

export async function exportMatches(query: Query) {
  const done = await library.exportAll(query).catch(report);
  if (!done) return;
  const { exported, problems } = done;
  const leftOut = problems[0] && ` ${problems.length} left out. ${messageOf(problems[0])}`;
  toast(`${countOf(exported, "match", "matches")} exported.${leftOut ?? ""}`);
}
