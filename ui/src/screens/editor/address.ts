// The editor's address holds its position, and its entry in the browser's history all that a
// position's text cannot tell. So Back and a reload both find it as it was left.

import { go, replace, route } from "../../kit";
import type { Sketch } from "./sketch";

const editorArgument = (board: string, position: string | null) =>
  position ? `${board}/${encodeURIComponent(position)}` : board;

export const openEditor = (board: string, position: string | null) =>
  go("editor", editorArgument(board, position));

/** `sketches` end with the present one, whose position `text` is. */
export function remember(sketches: Sketch[], text: string) {
  const board = sketches.at(-1)?.board;
  if (!board || route.peek().screen !== "editor") return;
  history.replaceState({ ...history.state, sketches }, "");
  replace("editor", editorArgument(board, text));
}

export const rememberedSketches = (): Sketch[] => history.state?.sketches ?? [];
