// The layout that a match in play and a replay share.

import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { boundsOf, type Picture } from "../../board";
import { whiteAndBlack } from "../../kit/armies";
import { preferences, setter } from "../../preferences";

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
  const traditional = preferences.whiteAndBlack.value && picture.geometry.seatAngles.length === 2;
  useLayoutEffect(() => {
    setter(whiteAndBlack)(traditional);
    return () => setter(whiteAndBlack)(false);
  }, [traditional]);
  return (
    <main
      class={`table ${kind}${traditional ? " white-and-black" : ""}`}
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
