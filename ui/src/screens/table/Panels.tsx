import type { ComponentChildren } from "preact";
import { Clock } from "./Clock";
import { Finale } from "./Finale";
import { Situation } from "./Frame";
import { History } from "./History";
import { MoveEntry } from "./MoveEntry";
import { Notices } from "./Notices";
import { Standings } from "./Standings";
import { livingArmies, type Sitting } from "./sitting";

interface Props extends Sitting {
  note?: (army: number) => ComponentChildren;
  onTyping: () => void;
  /** More notices. */
  children: ComponentChildren;
}

/** What stands beside the board: notices, the armies and the moves. */
export function Panels({ note, onTyping, children, ...sitting }: Props) {
  const { state } = sitting;
  const { scene, seats, history, plies } = state;
  const aside = (army: number) => (
    <>
      {note?.(army)}
      <Clock state={state} army={army} />
    </>
  );
  return (
    <div class="panels">
      <Situation>
        <Finale {...sitting} />
        <Notices {...sitting}>{children}</Notices>
        <Standings scene={scene} seats={seats} aside={aside} />
      </Situation>
      <div class="record">
        <History history={history} seats={seats} plies={plies} />
        {livingArmies(state).length > 0 && <MoveEntry {...sitting} onWanted={onTyping} />}
      </div>
    </div>
  );
}
