import { library } from "../../backend/library";
import { unsavedPgn } from "../../backend/unsaved";
import type { ExportReport, Query } from "../../bindings";
import { messageOf, report, toast } from "../../kit";
import { t } from "../../language";
import { fileName, type Titled } from "./cards";

/** Asks where to save a file, and says how it went. */
export function saveAs(name: string, content: Promise<Blob>, done: string) {
  return content
    .then((blob) => library.save(name, blob))
    .then((saved) => saved && toast(done), report);
}

export function savePgn(id: number, card: Titled) {
  const content = library.pgn(id).then((text) => new Blob([text]));
  return saveAs(
    fileName(card, ".pgn"),
    content,
    t(card.design ? "The board is exported." : "The match is exported."),
  );
}

export function exportUnsaved() {
  const content = unsavedPgn().then((text) => new Blob([text]));
  return saveAs(`${t("Unsaved matches")}.pgn`, content, t("The unsaved matches are exported."));
}

function tell(done: string, { problems }: ExportReport) {
  const [first] = problems;
  const leftOut =
    first &&
    t("{count, plural, one {# match was left out.} other {# matches were left out.}} {cause}", {
      count: problems.length,
      cause: messageOf(first),
    });
  toast(leftOut ? `${done} ${leftOut}` : done);
}

/** The games alone, with nobody's ratings or progress. */
export async function shareMatches(query: Query) {
  const done = await library.share(query).catch(report);
  if (done)
    tell(
      t("{count, plural, one {# match exported.} other {# matches exported.}}", {
        count: done.exported,
      }),
      done,
    );
}

export async function backUp() {
  const done = await library.backUp().catch(report);
  if (done)
    tell(
      t(
        "{count, plural, one {The players and # match are backed up.} other {The players and # matches are backed up.}}",
        {
          count: done.exported,
        },
      ),
      done,
    );
}
