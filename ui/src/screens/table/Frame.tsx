// The layout that a match in play and a replay share.

import type { ComponentChildren } from "preact";
import { boundsOf, type Picture } from "../../board";

interface Props {
  class?: string;
  /** An upright screen gives the board the height that its shape needs. */
  picture: Picture;
  /** A phone shows the moves in place of the armies. */
  showsMoves: boolean;
  children: ComponentChildren;
}

export function Frame({ class: kind = "", picture, showsMoves, children }: Props) {
  const { width, height } = boundsOf(picture);
  return (
    <main
      class={`table ${kind}`}
      style={{ "--tallness": height / width }}
      data-shows-moves={showsMoves}
    >
      {children}
    </main>
  );
}

/** The panel of the armies and the notices. */
export function Situation({ children }: { children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <div class="situation" tabIndex={0}>
      {children}
    </div>
  );
}
