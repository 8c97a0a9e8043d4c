import { ChevronsLeft, ChevronsRight, X } from "lucide";
import type { ReplayView, ReviewMark, Slip } from "../../bindings";
import { Button, Dialog, Emblem } from "../../kit";
import { countOf, figure, playerName } from "../../words";
import { moveName } from "./moments";
import { type Reviewing, SLIPS } from "./useReview";

const KINDS = Object.keys(SLIPS) as Slip[];

export function Badge({ mark: { slip, turningPoint } }: { mark: ReviewMark }) {
  return (
    <>
      {slip && (
        <b class={`slip ${slip}`} role="img" aria-label={slip} title={slip}>
          {SLIPS[slip].sign}
        </b>
      )}
      {turningPoint && (
        <span class="pin turning" role="img" aria-label="turning point" title="turning point" />
      )}
    </>
  );
}

interface Props {
  view: ReplayView;
  review: Reviewing;
  onPick: (step: number) => void;
}

function findings({ marks, state, done }: Reviewing): string {
  const blunders = marks.filter(({ slip }) => slip === "blunder").length;
  const turns = marks.filter(({ turningPoint }) => turningPoint).length;
  const found = `${countOf(blunders, "blunder")}, ${countOf(turns, "turning point")}`;
  return state === "cancelled" ? `Cancelled at ply ${figure(done)}: ${found}` : found;
}

/** A review's progress, and afterwards its findings with a way from one to the next. */
export function ReviewBar({ review, step, onPick }: Omit<Props, "view"> & { step: number }) {
  const { state, done, total, marks } = review;
  if (state === "none") return null;
  const leap = (mark: ReviewMark | undefined) =>
    ({ kind: "quiet", "aria-disabled": !mark, onClick: () => mark && onPick(mark.step) }) as const;
  const [before, after] = [
    marks.findLast((it) => it.step < step),
    marks.find((it) => it.step > step),
  ];
  return (
    <section class="review-bar" aria-label="Review" data-review={state}>
      {state === "running" ? (
        <>
          <label>
            Reviewing ply {figure(done)} of {figure(total)}
            <progress class="progress" max={total} value={done} />
          </label>
          <Button kind="quiet" icon={X} label="Cancel the review" onClick={review.cancel} />
        </>
      ) : (
        <>
          <p role="status">{findings(review)}</p>
          <Button icon={ChevronsLeft} label="Previous marked move" {...leap(before)} />
          <Button icon={ChevronsRight} label="Next marked move" {...leap(after)} />
        </>
      )}
    </section>
  );
}

function Counts({ view: { card }, review: { marks } }: Props) {
  return (
    <table class="terms slips">
      <thead>
        <tr>
          <th scope="col">Player</th>
          {KINDS.map((kind) => (
            <th key={kind} scope="col">
              {SLIPS[kind].plural}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {card.seats.map((_, index) => (
          <tr key={index}>
            <th scope="row">
              <Emblem army={index + 1} /> {playerName(card.seats, index + 1)}
            </th>
            {KINDS.map((kind) => (
              <td key={kind}>
                {marks.filter(({ army, slip }) => army === index + 1 && slip === kind).length}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Each player's slips, and every marked move. */
export function Findings({ onClose, ...props }: Props & { onClose: () => void }) {
  const { view, review, onPick } = props;
  const pick = (step: number) => {
    onClose();
    onPick(step);
  };
  return (
    <Dialog title="The review’s findings" onClose={onClose}>
      <Counts {...props} />
      {review.marks.length === 0 && <p>The AI found nothing to fault.</p>}
      <ol class="marked">
        {review.marks.map((mark) => (
          <li key={mark.step}>
            <Button kind="quiet" onClick={() => pick(mark.step)}>
              <Emblem army={mark.army} />
              <span class="spoken">{playerName(view.card.seats, mark.army)}</span>
              {moveName(view, mark.step)}
              <Badge mark={mark} />
              {mark.better && <span class="muted">better {mark.better.san}</span>}
            </Button>
          </li>
        ))}
      </ol>
      <p class="muted">The AI looks briefly at each move, so it can miss a deep idea.</p>
    </Dialog>
  );
}
