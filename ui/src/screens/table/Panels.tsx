import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { preferences } from "../../preferences";
import { fensOf, OpeningName, openingOf } from "../openings";
import { Clock } from "./Clock";
import { Finale } from "./Finale";
import { Situation } from "./Frame";
import { History } from "./History";
import { MoveEntry } from "./MoveEntry";
import { Notices } from "./Notices";
import { PlayingTime } from "./PlayingTime";
import { SeatCard } from "./SeatCard";
import { Standings } from "./Standings";
import { livingArmies, type Sitting, type Telling } from "./sitting";

interface Props extends Sitting {
  telling: Telling;
  note?: (army: number) => ComponentChildren;
  rematch?: ComponentChildren;
  afterword?: ComponentChildren;
  onTyping: () => void;
  /** More notices. */
  children: ComponentChildren;
}

/** What stands beside the board: the armies, notices and the moves. */
export function Panels({
  telling,
  note,
  rematch,
  afterword,
  onTyping,
  children,
  ...sitting
}: Props) {
  const { state } = sitting;
  const { seats, history, plies } = state;
  const { lookBack, mate } = telling;
  const [opened, setOpened] = useState<number>();
  const scene = preferences.estimates.value ? state.scene : { ...state.scene, estimates: null };
  const aside = (army: number) => (
    <>
      {note?.(army)}
      <Clock state={state} army={army} />
    </>
  );
  return (
    <div class="panels">
      <Situation>
        {scene.result && !mate ? (
          <Finale {...sitting} rematch={rematch} onShow={lookBack.seek}>
            {afterword}
          </Finale>
        ) : (
          <Standings {...{ scene, seats, aside }} onOpen={setOpened} />
        )}
        <Notices {...sitting}>{children}</Notices>
        <PlayingTime state={state} />
        <OpeningName opening={openingOf(fensOf(history))} />
      </Situation>
      <div class="record">
        <History {...{ history, seats, plies, lookBack }} />
        {livingArmies(state).length > 0 && <MoveEntry {...sitting} onWanted={onTyping} />}
      </div>
      {opened && <SeatCard {...sitting} army={opened} onClose={() => setOpened(undefined)} />}
    </div>
  );
}
