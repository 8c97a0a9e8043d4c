import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { aiRating, aiWords } from "../../backend/strength";
import type { Scene, Seat } from "../../bindings";
import { characterOf } from "../../characters";
import { armyName } from "../../kit";
import { msg, t } from "../../language";
import {
  about,
  factsOf,
  percentWords,
  placeWords,
  playerName,
  REASONS,
  teamName,
} from "../../words";
import { Captured } from "./Captured";
import { EstimatesDialog } from "./Estimates";
import { Portrait } from "./Portrait";
import { progressOf } from "./points";
import type { Reaction } from "./reactions";
import { Points } from "./Score";

interface Props {
  scene: Scene;
  seats: Seat[];
  /** The army of a viewer who plays alone. */
  you?: number;
  reaction?: Reaction;
  /** Goes at the end of an army's row: its clock, say. */
  aside?: (army: number) => ComponentChildren;
  /** What a press on a row does. Without this, it explains the estimates. */
  onOpen?: (army: number) => void;
}

interface RowProps extends Omit<Props, "onOpen"> {
  army: number;
  children: ComponentChildren;
}

/** The armies of a finished match, the winner first. */
export const ranked = ({ places }: Scene, seats: Seat[]) =>
  seats
    .map((_, index) => index + 1)
    .sort((one, other) => (places[one - 1] ?? 0) - (places[other - 1] ?? 0));

function strengthWords(seat: Seat | undefined) {
  const rating = seat && aiRating(seat);
  if (!rating) return undefined;
  return characterOf(seat) ? t("Rating {rating}", { rating: String(rating) }) : aiWords(rating);
}

export function aboutArmy(scene: Scene, seats: Seat[], army: number, you?: number): string {
  const fall = scene.falls.find((fall) => fall.army === army);
  const victor = fall?.by && seats.length > 2 && about(seats, fall.by, you);
  return factsOf([
    playerName(seats, army, you) !== armyName(army) && armyName(army),
    !fall && strengthWords(seats[army - 1]),
    teamName(scene, army),
    fall && t(REASONS[fall.reason]),
    victor && t("{who, select, you {Knocked out by you} other {Knocked out by {name}}}", victor),
  ]);
}

/** From 1: by points in a race, and otherwise by estimate. None while all are level. */
function placeOf({ race, estimates, active, result }: Scene, army: number): number | undefined {
  if (race) return race.places.some((place) => place > 1) ? race.places[army - 1] : undefined;
  const own = estimates?.[army - 1];
  if (!own || result || estimates.length === 2 || !active.includes(army)) return undefined;
  return 1 + estimates.filter((other) => other.percent > own.percent).length;
}

/** In a race the bar shows the way to the target, and otherwise the estimate. */
function Row({ scene, seats, you, reaction, aside, army, children }: RowProps) {
  const active = scene.active.includes(army);
  const percent = active && !scene.result ? scene.estimates?.[army - 1]?.percent : undefined;
  const progress = progressOf(scene, army);
  const share = progress === undefined ? percent : 100 * progress;
  const toMove = scene.turn === army && !scene.result;
  const place = placeOf(scene, army);
  const team = scene.scores[army - 1]?.team;
  const racing = progress === undefined ? "" : " racing";
  const closing = scene.race?.aboutToWin.includes(army) ? " about-to-win" : "";
  return (
    <li class={`standing army-${army}${racing}${closing}`} data-army={army} aria-current={toMove}>
      <Portrait
        {...{ seats, army }}
        mood={reaction?.army === army ? reaction.mood : active ? undefined : "beaten"}
      />
      <span class="line">
        {team && (
          <b class="team" aria-hidden="true">
            {team}
          </b>
        )}
        <bdi class={active ? "name" : "name fallen"}>{playerName(seats, army, you)}</bdi>{" "}
        <span class="muted">{aboutArmy(scene, seats, army, you)}</span>
      </span>
      <span class="aside">{aside?.(army)}</span>
      <Captured taken={scene.scores[army - 1]?.taken} />
      <span class="figures">
        {place && <span class="rank">{placeWords(place)}</span>}
        {percent !== undefined && <b class="percent">{percentWords(percent)}</b>}
        {scene.result?.winners.length === 0 && active && (
          <b class="percent">{t(msg("Draw", "result"))}</b>
        )}
        {scene.result?.winners.includes(army) && <b class="percent">{t("Winner")}</b>}
        <Points scene={scene} army={army} />
      </span>
      {share !== undefined && <span class="share" style={{ "--share": `${share}%` }} />}
      {children}
    </li>
  );
}

/** The armies in the order of their turns, so that no row ever moves, each with its place. */
export function Standings({ onOpen, ...props }: Props) {
  const { scene, seats } = props;
  const [explaining, setExplaining] = useState(false);
  // A browser loads its rules for numbers at their first use, which must not be the first move.
  useEffect(() => void [placeWords(1), percentWords(0)], []);
  const estimated = scene.estimates && !scene.result;
  const inPairs = seats.length === 2 || seats.length === 4;
  const opener = (army: number) => {
    const [label, open] = onOpen
      ? [t("{army}’s seat", { army: armyName(army) }), () => onOpen(army)]
      : [
          t("Where {army}’s chance comes from", { army: armyName(army) }),
          () => setExplaining(true),
        ];
    return <button type="button" class="cover" aria-label={label} onClick={open} />;
  };
  return (
    <section
      class={inPairs ? "standings" : "standings in-threes"}
      aria-label={t("Armies, in turn order")}
    >
      <ol>
        {seats.map((_, index) => (
          <Row key={index} {...props} army={index + 1}>
            {(onOpen || estimated) && opener(index + 1)}
          </Row>
        ))}
      </ol>
      {estimated && explaining && (
        <EstimatesDialog {...{ scene, seats }} onClose={() => setExplaining(false)} />
      )}
    </section>
  );
}
