// The editor's address holds its position, so Back and a reload both find it again.

import { go } from "../../kit";

export const editorArgument = (board: string, position: string | null) =>
  position ? `${board}/${encodeURIComponent(position)}` : board;

export const openEditor = (board: string, position: string | null) =>
  go("editor", editorArgument(board, position));

/** Unlike `decodeURIComponent`, this bears an address that was cut short or mistyped. */
export const unescaped = (text: string) => new URLSearchParams(`text=${text}`).get("text") ?? "";
