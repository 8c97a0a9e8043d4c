import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { preferences } from "../../preferences";
import { Clock } from "./Clock";
import { Finale } from "./Finale";
import type { Reaction } from "./reactions";
import { SeatCard } from "./SeatCard";
import { Standings } from "./Standings";
import { type Sitting, youOf } from "./sitting";

interface Props extends Sitting {
  /** The result is to be shown. */
  over: boolean;
  note?: (army: number) => ComponentChildren;
  rematch?: ComponentChildren;
  onward?: ComponentChildren;
  afterword?: ComponentChildren;
  reaction?: Reaction;
  onShow: (ply: number) => void;
}

/** How the armies stand, and in the end how they finished. */
export function Armies({
  over,
  note,
  rematch,
  onward,
  afterword,
  reaction,
  onShow,
  ...sitting
}: Props) {
  const { state } = sitting;
  const { seats, plies } = state;
  const [opened, setOpened] = useState<number>();
  const showsEstimates = preferences.estimates.value && plies > 0;
  const scene = showsEstimates ? state.scene : { ...state.scene, estimates: null };
  const aside = (army: number) => (
    <>
      {note?.(army)}
      <Clock state={state} army={army} />
    </>
  );
  return (
    <div class="armies">
      {over ? (
        <Finale {...sitting} {...{ rematch, onward, onShow }}>
          {afterword}
        </Finale>
      ) : (
        <Standings {...{ scene, seats, aside, reaction }} you={youOf(state)} onOpen={setOpened} />
      )}
      {opened && <SeatCard {...sitting} army={opened} onClose={() => setOpened(undefined)} />}
    </div>
  );
}
