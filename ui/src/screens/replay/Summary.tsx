// What a review opens on: how one player did, and their few moves that are worth a second look.

import { signal } from "@preact/signals";
import { Play, ThumbsUp } from "lucide";
import { study } from "../../backend/study";
import type { KeyMoment, Seat } from "../../bindings";
import { Button, Dialog, Emblem, Icon, Select, useAnswer } from "../../kit";
import { t } from "../../language";
import { setter } from "../../preferences";
import { fullName } from "../../words";
import { presentId } from "../players/present";
import { Findings, type FindingsProps } from "./Findings";
import { moveName } from "./moments";
import { ReviewBar } from "./Review";
import { flawWords, meritWords } from "./reasons";
import { Badge } from "./Verdict";

/** The people's armies or, in a match of AIs, all of them. */
function armiesToCoach(seats: Seat[]): number[] {
  const all = seats.map((_, index) => index + 1);
  const people = all.filter((army) => seats[army - 1]?.level === null);
  return people.length > 0 ? people : all;
}

function Moments({ army, view, review, onWalk }: FindingsProps & { army: number }) {
  const { value: moments, fault } = useAnswer(() => study.keyMoments(view.id, army), army);
  if (!moments?.length) return fault ? <p class="fault">{fault}</p> : null;
  const row = ({ step, good }: KeyMoment, first: number) => {
    const verdict = review.byStep.get(step);
    return (
      <li key={step}>
        <Button onClick={() => onWalk({ moments, first })}>
          <span class={good ? "moment-sign good" : "moment-sign"}>
            {good ? (
              <Icon of={ThumbsUp} />
            ) : (
              verdict && <Badge verdict={{ ...verdict, turningPoint: false }} />
            )}
          </span>
          <span class="field-words">
            <b>{moveName(view.mainLine[step]?.played)}</b>
            <span class="muted">
              {good ? meritWords(good.merit) : verdict?.reproach && flawWords(verdict.reproach)}
            </span>
          </span>
        </Button>
      </li>
    );
  };
  return (
    <>
      <ol class="key-moments">{moments.map(row)}</ol>
      <Button kind="primary" icon={Play} onClick={() => onWalk({ moments, first: 0 })}>
        {t("Show me on the board")}
      </Button>
    </>
  );
}

/** The army that was chosen in the latest review, by its match. It outlasts the dialog. */
const coached = signal<Partial<Record<number, number>>>({});

function Coaching(props: FindingsProps) {
  const { view, review } = props;
  const { seats } = view.card;
  const armies = armiesToCoach(seats);
  const own = armies.find((army) => seats[army - 1]?.id === presentId());
  const army = coached.value[view.id] ?? own ?? armies[0] ?? 1;
  const setArmy = (army: number) => setter(coached)({ [view.id]: army });
  const moves = review.verdicts.filter((verdict) => verdict.army === army);
  const good = moves.filter(({ reproach }) => !reproach).length;
  const winners = view.card.result?.winners ?? [];
  const hasLost = winners.length > 0 && !winners.includes(army);
  return (
    <>
      {armies.length > 1 && (
        <Select
          label={t("Whose moves")}
          options={armies.map((it) => [it, fullName(seats, it)] as const)}
          value={army}
          onChange={setArmy}
        />
      )}
      <p class="move-count">
        <Emblem army={army} />
        {moves.length === 0
          ? t("There are no moves to look at.")
          : t("Good moves: {good, number} of {moves, number}", { good, moves: moves.length })}
      </p>
      {hasLost && good > 0 && good === moves.length && (
        <p class="muted">{t("The review is brief, and did not find where this match was lost.")}</p>
      )}
      <Moments key={army} {...props} army={army} />
      <Findings {...props} />
    </>
  );
}

/** The review goes on if this is closed before it is complete. */
export function Summary({ onClose, ...props }: FindingsProps & { onClose: () => void }) {
  const { review } = props;
  return (
    <Dialog title={t("Review")} onClose={onClose}>
      {review.state === "complete" ? <Coaching {...props} /> : <ReviewBar review={review} />}
    </Dialog>
  );
}
