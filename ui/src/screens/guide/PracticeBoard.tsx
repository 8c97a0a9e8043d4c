import { Pointer } from "lucide";
import { type ComponentChildren, h } from "preact";
import { useMemo } from "preact/hooks";
import { boardTitle, geometryOf } from "../../backend";
import { Camera, PlayBoard } from "../../board";
import { t } from "../../language";
import { looksOf } from "../table/looks";
import { STAR } from "./Art";
import type { Attempt } from "./useAttempt";

const LEARNER = 1;
/** Where squares are small, a star is drawn larger than a piece, so that it is found. */
const SMALL_SQUARES_STAR = 1.45;

/** Shows someone who cannot read yet that the star is there to be tapped. */
const POINTING_HAND = (
  <g class="pointing-hand">
    <g transform="translate(-.3 0) scale(.036)">
      <path class="palm" d="M6 4a2 2 0 0 1 4 0v3l8 2 4 2v5l-5 6h-7l-7-7 1-3 2 1z" />
      {Pointer.map(([tag, attributes]) => h(tag, attributes))}
    </g>
  </g>
);

export function PracticeBoard({ attempt, points }: { attempt: Attempt; points: boolean }) {
  const { view, frame, isLearnersTurn, isShown } = attempt;
  const camera = useMemo(() => new Camera(), []);
  const geometry = geometryOf(view.board);
  if (!geometry || !frame) return null;
  const [advised, arrow] = (isShown && isLearnersTurn && view.next) || [];
  // A lone piece stays picked, so its moves are in sight and one tap makes the next.
  const [own, another] = frame.pieces.filter(({ army }) => army === LEARNER);
  const picked = advised?.from ?? (another ? undefined : own?.cell);
  const star: ComponentChildren = (
    <g class="star">
      <path d={STAR} transform={`scale(${view.board === "classic" ? 1 : SMALL_SQUARES_STAR})`} />
      {points && POINTING_HAND}
    </g>
  );
  return (
    <PlayBoard
      {...looksOf(geometry)}
      {...{ camera, arrow }}
      label={t("{board} practice board", { board: boardTitle(view.board) })}
      pieces={frame.pieces}
      checks={frame.checks}
      lastMoves={frame.lastMoves}
      tokens={view.stars.map((cell) => ({ cell, art: star }))}
      legal={isLearnersTurn ? view.legal : []}
      picked={isLearnersTurn ? picked : undefined}
      reach={async (cell) => view.reach.find(([from]) => from === cell)?.[1] ?? []}
      onMove={attempt.play}
    />
  );
}
