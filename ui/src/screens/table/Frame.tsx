// The layout that a match in play and a replay share.

import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { boundsOf, type Picture } from "../../board";
import { livery } from "../../kit/armies";
import { NoticePlace } from "../../kit/notices";
import { setter } from "../../preferences";
import { liveryOn } from "./looks";

interface Props {
  class?: string;
  /** An upright screen gives the board the height that its shape needs. */
  picture: Picture;
  /** A phone shows the moves in place of the armies. */
  showsMoves: boolean;
  /** Fills the place of the notices while there are none. */
  filler?: ComponentChildren;
  children: ComponentChildren;
}

export function Frame({ class: kind = "", picture, showsMoves, filler, children }: Props) {
  const { width, height } = boundsOf(picture);
  const worn = liveryOn(picture.geometry);
  useLayoutEffect(() => {
    setter(livery)(worn);
    return () => setter(livery)(undefined);
  }, [worn]);
  return (
    <main
      class={`table ${kind} ${worn ?? ""}`}
      style={{ "--tallness": height / width }}
      data-shows-moves={showsMoves}
    >
      {children}
      <NoticePlace>{filler}</NoticePlace>
    </main>
  );
}

/** The panel of the armies. */
export function Situation({ children }: { children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <div class="situation" tabIndex={0}>
      {children}
    </div>
  );
}
