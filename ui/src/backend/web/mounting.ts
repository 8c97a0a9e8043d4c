// Finds the library's files at start. Files that are out of reach are never taken for none.

import { storage } from "../browser/storage";
import type { StorageTrouble } from "../keeping";
import type { ServiceLine } from "./line";
import type { Trouble } from "./workers/messages";

/** Marks a browser that has given this site files before. */
const HAS_FILES = "sixfold-has-files";
/** The worker of the page before a reload can outlive it by a few seconds, with the files open. */
const LETTING_GO_MS = 10_000;
const RETRY_MS = 200;
const RETRY_ONCE_TOLD_MS = 1000;

/** Tells of the trouble. The player may choose to go on although it lasts. */
export type TellTrouble = (trouble: StorageTrouble, goOn: () => void) => void;

function noteFiles() {
  try {
    storage("localStorage")?.setItem(HAS_FILES, "yes");
  } catch {
    // A full storage takes no note, and has its own warning.
  }
}

/** Gives false if this browser has no files to give, as in a private tab. */
export async function mountFiles(line: ServiceLine, tell: TellTrouble): Promise<boolean> {
  const patientUntil = performance.now() + LETTING_GO_MS;
  let goesOn = false;
  const goOn = () => {
    goesOn = true;
  };
  while (!goesOn) {
    const trouble = await line.ask<Trouble | undefined>({ type: "mount" });
    if (!trouble) break;
    if (trouble === "unsupported") return false;
    if (trouble === "withheld" && !storage("localStorage")?.getItem(HAS_FILES)) return false;
    const isTold = trouble !== "in-use" || performance.now() > patientUntil;
    if (isTold) tell(trouble === "withheld" ? "refused" : trouble, goOn);
    await new Promise((resume) => setTimeout(resume, isTold ? RETRY_ONCE_TOLD_MS : RETRY_MS));
  }
  noteFiles();
  return true;
}
