// A comment that is being typed. It is kept letter by letter, so that a reload loses none of it.

import { hasShapeOf } from "../../kit/shape";
import { preference } from "../../preferences";
import type { Playhead } from "./playhead";
import { nodeAt, type Path } from "./tree";

const NONE = { id: 0, path: [] as Path, move: "", lead: "", comment: "" };

const draft = preference("commentDraft", NONE, (saved) => hasShapeOf(saved, NONE));

const moveAt = (head: Playhead, path: Path) =>
  nodeAt(head.view.peek().mainLine, path)?.played?.san ?? "";

export function keepDraft(head: Playhead, texts: { lead: string; comment: string }) {
  const path = head.path.peek();
  draft.value = { id: head.view.peek().id, path, move: moveAt(head, path), ...texts };
}

export function dropDraft() {
  draft.value = NONE;
}

/** Writes a draft of this match into it, unless another move has come to stand in its place. */
export async function saveDraft(head: Playhead) {
  const { id, path, move, lead, comment } = draft.peek();
  const node = id === head.view.peek().id && nodeAt(head.view.peek().mainLine, path);
  if (!node || moveAt(head, path) !== move) return;
  if (await head.edit({ type: "annotate", lead, comment, signs: node.signs }, path)) dropDraft();
}
