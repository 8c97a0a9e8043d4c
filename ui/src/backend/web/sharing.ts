// Hands a file to the player. A Home Screen app on an iPad cannot download, so there it goes
// through the share sheet, which has "Save to Files".

import { msg, t } from "../../language";
import { isHomeScreenApp } from "../browser/apple";
import { download, typeOf } from "../browser/device";
import { readyFile } from "../keeping";

const NOT_SHARED = msg(
  "The file could not be handed over, so nothing was saved. Please try again.",
);

const isNamed = (error: unknown, name: string) => error instanceof Error && error.name === name;

/** False if the player closes the sheet. */
async function share(file: File): Promise<boolean> {
  try {
    await navigator.share({ files: [file] });
    return true;
  } catch (error) {
    if (isNamed(error, "AbortError")) return false;
    throw error;
  }
}

function shareOnNextTap(file: File): Promise<boolean> {
  readyFile.peek()?.answer(false);
  return new Promise((resolve) => {
    const answer = (wanted: boolean) => {
      readyFile.value = undefined;
      resolve(wanted && share(file));
    };
    readyFile.value = { name: file.name, answer };
  });
}

/** False if the player thinks better of it. */
export async function handOver(name: string, content: Blob): Promise<boolean> {
  if (!isHomeScreenApp()) {
    download(name, content);
    return true;
  }
  const file = new File([content], name, { type: typeOf(content) });
  // The sheet opens only within seconds of a tap, and a long export outlasts that.
  return share(file)
    .catch((error) =>
      isNamed(error, "NotAllowedError") ? shareOnNextTap(file) : Promise.reject(error),
    )
    .catch((cause) => Promise.reject(new Error(t(NOT_SHARED), { cause })));
}
