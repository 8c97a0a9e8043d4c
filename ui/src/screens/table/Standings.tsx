import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { characterAt } from "../../backend/cast";
import type { Scene, Seat } from "../../bindings";
import { armyName, Emblem } from "../../kit";
import { t } from "../../language";
import { playerName, REASONS, teamName } from "../../words";
import { Badge } from "../ladder/Badge";
import { Captured } from "./Captured";
import { EstimatesDialog } from "./Estimates";
import { progressOf } from "./points";
import { Points } from "./Score";

interface Props {
  scene: Scene;
  seats: Seat[];
  /** Goes at the end of an army's row: its clock, say. */
  aside?: (army: number) => ComponentChildren;
  /** What a press on a row does. Without this, it explains the estimates. */
  onOpen?: (army: number) => void;
}

interface RowProps extends Omit<Props, "onOpen"> {
  army: number;
  children: ComponentChildren;
}

export const PLACES = ["1st", "2nd", "3rd", "4th", "5th", "6th"];

/** The armies of a finished match, the winner first. */
export const ranked = ({ places }: Scene, seats: Seat[]) =>
  seats
    .map((_, index) => index + 1)
    .sort((one, other) => (places[one - 1] ?? 0) - (places[other - 1] ?? 0));

export function aboutArmy(scene: Scene, seats: Seat[], army: number): string {
  const level = seats[army - 1]?.level;
  const fall = scene.falls.find((fall) => fall.army === army);
  return [
    playerName(seats, army) !== armyName(army) && armyName(army),
    level && `AI ${level}`,
    teamName(scene, army),
    fall && t(REASONS[fall.reason]),
    fall?.by && seats.length > 2 && `fell to ${playerName(seats, fall.by)}`,
  ]
    .filter(Boolean)
    .join(" · ");
}

/** From 1: by points in a race, and otherwise by estimate. None while all are level. */
function placeOf({ race, estimates, active, result }: Scene, army: number): number | undefined {
  if (race) return race.places.some((place) => place > 1) ? race.places[army - 1] : undefined;
  const own = estimates?.[army - 1];
  if (!own || result || estimates.length === 2 || !active.includes(army)) return undefined;
  return 1 + estimates.filter((other) => other.percent > own.percent).length;
}

/** In a race the bar shows the way to the target, and otherwise the estimate. */
function Row({ scene, seats, aside, army, children }: RowProps) {
  const active = scene.active.includes(army);
  const percent = active && !scene.result ? scene.estimates?.[army - 1]?.percent : undefined;
  const progress = progressOf(scene, army);
  const share = progress === undefined ? percent : 100 * progress;
  const toMove = scene.turn === army && !scene.result;
  const place = placeOf(scene, army);
  const racing = progress === undefined ? "" : " racing";
  const closing = scene.race?.aboutToWin.includes(army) ? " about-to-win" : "";
  return (
    <li class={`standing army-${army}${racing}${closing}`} data-army={army} aria-current={toMove}>
      <Emblem army={army} />
      <span class="line">
        <Badge name={characterAt(seats[army - 1])?.name} />
        <bdi class={active ? "name" : "name fallen"}>{playerName(seats, army)}</bdi>{" "}
        <span class="muted">{aboutArmy(scene, seats, army)}</span>
      </span>
      <span class="aside">{aside?.(army)}</span>
      <Captured taken={scene.scores[army - 1]?.taken} />
      <span class="figures">
        {place && <span class="rank">{PLACES[place - 1]}</span>}
        {percent !== undefined && <b class="percent">{percent}%</b>}
        {scene.result?.winners.length === 0 && active && <b class="percent">Draw</b>}
        {scene.result?.winners.includes(army) && <b class="percent">Won</b>}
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
  const estimated = scene.estimates && !scene.result;
  const inPairs = seats.length === 2 || seats.length === 4;
  const opener = (army: number) => {
    const [label, open] = onOpen
      ? [`${armyName(army)}’s seat`, () => onOpen(army)]
      : [`What ${armyName(army)}’s estimate weighs`, () => setExplaining(true)];
    return <button type="button" class="cover" aria-label={label} onClick={open} />;
  };
  return (
    <section
      class={inPairs ? "standings" : "standings in-threes"}
      aria-label="Armies, in turn order"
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
