// All that a review found: each player's accuracy and slips, and every marked move.

import type { KeyMoment, MoveVerdict, ReplayView, Slip } from "../../bindings";
import { Button, Emblem } from "../../kit";
import { t } from "../../language";
import { percentWords, playerName } from "../../words";
import { moveName } from "./moments";
import { flawWords, SLIPS } from "./reasons";
import type { Reviewing } from "./useReview";
import { Badge } from "./Verdict";

const KINDS = Object.keys(SLIPS) as Slip[];

/** Moves to walk through, from the one at `first`. */
export interface Walk {
  moments: KeyMoment[];
  first: number;
}

export interface FindingsProps {
  view: ReplayView;
  review: Reviewing;
  onWalk: (walk: Walk) => void;
  onPick: (step: number) => void;
}

/** An army's mistakes and blunders or, if it made none, its inaccuracies. */
function mistakesOf(marks: MoveVerdict[], army: number): KeyMoment[] {
  const own = marks.filter((mark) => mark.army === army && mark.reproach);
  const grave = own.filter(({ reproach }) => reproach?.slip !== "inaccuracy");
  return (grave.length > 0 ? grave : own).map(({ step }) => ({ step, good: null }));
}

function Players({ view: { card }, review: { marks, accuracies }, onWalk }: FindingsProps) {
  const row = (accuracy: number | null, index: number) => {
    const [army, name] = [index + 1, playerName(card.seats, index + 1)];
    const own = marks.filter((mark) => mark.army === army);
    const moments = mistakesOf(marks, army);
    return (
      <tr key={army}>
        <th scope="row">
          <Emblem army={army} /> {name}
        </th>
        <td class="accuracy">{accuracy === null ? "–" : percentWords(accuracy)}</td>
        {KINDS.map((kind) => (
          <td key={kind}>{own.filter(({ reproach }) => reproach?.slip === kind).length}</td>
        ))}
        <td>
          {moments.length > 0 && (
            <Button
              label={t("Try again as {name}", { name })}
              onClick={() => onWalk({ moments, first: 0 })}
            >
              {t("Try again")}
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
          <th scope="col">{t("Player")}</th>
          <th scope="col">{t("Accuracy")}</th>
          {KINDS.map((kind) => (
            <th key={kind} scope="col" title={t(SLIPS[kind].plural)}>
              <b class={`slip ${kind}`} aria-hidden="true">
                {SLIPS[kind].sign}
              </b>
              <span class="spoken">{t(SLIPS[kind].plural)}</span>
            </th>
          ))}
          <td />
        </tr>
      </thead>
      <tbody>{accuracies.map(row)}</tbody>
    </table>
  );
}

export function Findings(props: FindingsProps) {
  const { view, review, onPick } = props;
  return (
    <details class="findings">
      <summary>{t("All players and marked moves")}</summary>
      <Players {...props} />
      {review.marks.length === 0 && <p>{t("The review found no mistakes.")}</p>}
      <ol class="marked">
        {review.marks.map((mark) => (
          <li key={mark.step}>
            <Button kind="quiet" onClick={() => onPick(mark.step)}>
              <Emblem army={mark.army} />
              <span class="spoken">{playerName(view.card.seats, mark.army)}</span>
              {moveName(view.mainLine[mark.step]?.played)}
              <Badge verdict={mark} />
              {mark.reproach && <span class="muted">{flawWords(mark.reproach)}</span>}
            </Button>
          </li>
        ))}
      </ol>
      <p class="muted">{t("The review looks briefly at each move, so it can miss a deep idea.")}</p>
    </details>
  );
}
