// `#/design` goes on with the latest unsaved drawing, `#/design/12` opens a saved design, and
// `#/design/TEXT` begins a new one from a position.

import type { DesignCard } from "../../bindings";
import { go } from "../../kit";

export const designFrom = (position: string | null) =>
  go("design", encodeURIComponent(position ?? ""));

/** One of the gallery is copied. */
export function openDesigner(design?: DesignCard) {
  if (design?.savedId) go("design", design.savedId);
  else designFrom(design?.position ?? null);
}
