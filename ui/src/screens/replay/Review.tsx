import { ChevronsLeft, ChevronsRight, X } from "lucide";
import type { MoveVerdict, ReplayView, Slip } from "../../bindings";
import { Button, Dialog, Emblem } from "../../kit";
import { figure, playerName } from "../../words";
import { moveName } from "./moments";
import { mistakesOf } from "./Retry";
import { flawWords, SLIPS } from "./reasons";
import type { Reviewing } from "./useReview";
import { Badge } from "./Verdict";

const KINDS = Object.keys(SLIPS) as Slip[];

/** How far a review has come, until it is complete. */
export function ReviewBar({ review: { state, verdicts, moves, cancel } }: { review: Reviewing }) {
  if (state === "none" || state === "complete") return null;
  const running = state === "running";
  return (
    <section class="review-bar" aria-label="Review" data-review={state}>
      <label>
        {running ? "Reviewing" : "Reviewed to"} ply {figure(verdicts.length)} of {figure(moves)}
        <progress class="progress" max={moves} value={verdicts.length} />
      </label>
      {running && <Button kind="quiet" icon={X} label="Cancel the review" onClick={cancel} />}
    </section>
  );
}

interface LeapProps {
  review: Reviewing;
  step: number;
  onPick: (step: number) => void;
}

/** The way from one marked move to the next. */
export function Leaps({ review: { state, marks }, step, onPick }: LeapProps) {
  if (state !== "complete") return null;
  const leap = (mark: MoveVerdict | undefined) =>
    ({ kind: "quiet", "aria-disabled": !mark, onClick: () => mark && onPick(mark.step) }) as const;
  const [before, after] = [
    marks.findLast((it) => it.step < step),
    marks.find((it) => it.step > step),
  ];
  return (
    <span class="leaps" data-review={state}>
      <Button icon={ChevronsLeft} label="Previous marked move" {...leap(before)} />
      <Button icon={ChevronsRight} label="Next marked move" {...leap(after)} />
    </span>
  );
}

interface Props extends Omit<LeapProps, "step"> {
  view: ReplayView;
  onRetry: (army: number) => void;
  onClose: () => void;
}

function Players({ view: { card }, review: { marks, accuracies }, onRetry }: Props) {
  const row = (accuracy: number | null, index: number) => {
    const [army, name] = [index + 1, playerName(card.seats, index + 1)];
    const own = marks.filter((mark) => mark.army === army);
    return (
      <tr key={army}>
        <th scope="row">
          <Emblem army={army} /> {name}
        </th>
        <td class="accuracy">{accuracy === null ? "–" : `${accuracy}%`}</td>
        {KINDS.map((kind) => (
          <td key={kind}>{own.filter(({ reproach }) => reproach?.slip === kind).length}</td>
        ))}
        <td>
          {mistakesOf(marks, army).length > 0 && (
            <Button label={`Try again as ${name}`} onClick={() => onRetry(army)}>
              Try again
            </Button>
          )}
        </td>
      </tr>
    );
  };
  return (
    <table class="terms slips">
      <thead>
        <tr>
          <th scope="col">Player</th>
          <th scope="col">Accuracy</th>
          {KINDS.map((kind) => (
            <th key={kind} scope="col" title={SLIPS[kind].plural}>
              <b class={`slip ${kind}`} aria-hidden="true">
                {SLIPS[kind].sign}
              </b>
              <span class="spoken">{SLIPS[kind].plural}</span>
            </th>
          ))}
          <td />
        </tr>
      </thead>
      <tbody>{accuracies.map(row)}</tbody>
    </table>
  );
}

/** Each player's accuracy and slips, and every marked move. */
export function Findings(props: Props) {
  const { view, review, onPick, onClose } = props;
  const { seats } = view.card;
  const pick = (step: number) => {
    onClose();
    onPick(step);
  };
  return (
    <Dialog title="The review’s findings" onClose={onClose}>
      <Players {...props} />
      {review.marks.length === 0 && <p>The AI found nothing to fault.</p>}
      <ol class="marked">
        {review.marks.map((mark) => (
          <li key={mark.step}>
            <Button kind="quiet" onClick={() => pick(mark.step)}>
              <Emblem army={mark.army} />
              <span class="spoken">{playerName(seats, mark.army)}</span>
              {moveName(view.mainLine[mark.step]?.played)}
              <Badge verdict={mark} />
              {mark.reproach && <span class="muted">{flawWords(mark.reproach, seats)}</span>}
            </Button>
          </li>
        ))}
      </ol>
      <p class="muted">The AI looks briefly at each move, so it can miss a deep idea.</p>
    </Dialog>
  );
}
