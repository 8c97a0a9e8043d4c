import type { ReplayFrame, ReviewMark } from "../../bindings";
import { Button } from "../../kit";
import { Notice } from "../table/Notice";
import { verdict } from "./moments";

interface Props {
  frame: ReplayFrame;
  /** The review's mark on the move just played. */
  mark: ReviewMark | undefined;
  /** The mark whose better move is on the board. */
  shown: ReviewMark | undefined;
  onBetter: (mark: ReviewMark) => void;
  onPick: (step: number) => void;
}

function Verdict({ mark, shown, onBetter, onPick }: Props) {
  if (shown) {
    return (
      <Notice text={`The arrow shows ${shown.better?.san}, which was better than ${shown.san}.`}>
        <Button onClick={() => onPick(shown.step)}>As played</Button>
      </Notice>
    );
  }
  if (!mark) return null;
  const better = mark.better ? ` ${mark.better.san} was better.` : "";
  return (
    <Notice text={verdict(mark) + better} kind={mark.slip === "blunder" ? "warning" : ""}>
      {mark.better && <Button onClick={() => onBetter(mark)}>Show it</Button>}
    </Notice>
  );
}

/** What the review and the game's annotator say of the present move. */
export function Notes(props: Props) {
  const { comments, variations } = props.frame;
  if (!props.mark && !props.shown && comments.length + variations.length === 0) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <div class="notes" tabIndex={0}>
      <Verdict {...props} />
      {comments.length > 0 && <p class="remark comment">{comments.join(" ")}</p>}
      {variations.length > 0 && <p class="remark">Instead: {variations.join(" ")}</p>}
    </div>
  );
}
