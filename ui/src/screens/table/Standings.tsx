import { ChartNoAxesColumn } from "lucide";
import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { characterAt } from "../../backend/cast";
import type { Scene, Seat, Terms } from "../../bindings";
import { armyName, Button, Dialog, Emblem } from "../../kit";
import { playerName, REASONS, teamName } from "../../words";
import { Badge } from "../ladder/Badge";
import { Captured } from "./Captured";
import { pointsOf, progressOf, targetOf } from "./points";

interface Props {
  scene: Scene;
  seats: Seat[];
  /** Goes at the end of an army's row: its clock, say. */
  aside?: (army: number) => ComponentChildren;
  /** Makes each row a button. */
  onOpen?: (army: number) => void;
}

export const PLACES = ["1st", "2nd", "3rd", "4th", "5th", "6th"];

const TERMS: [keyof Terms, string][] = [
  ["material", "Material"],
  ["mobility", "Mobility"],
  ["centre", "Centre"],
  ["pawns", "Pawn progress"],
  ["threats", "Threats"],
  ["king", "King safety"],
];

const caveat = (scene: Scene) =>
  `Estimates from the position${targetOf(scene) ? " and the points" : ""}. They do not predict draws.`;

/** Best first: by place once the match is over, and until then by estimate, the fallen last. */
export function ranked({ places, estimates, falls }: Scene, seats: Seat[]): number[] {
  const merit = (army: number) => {
    if (places.length > 0) return -(places[army - 1] ?? 0);
    const fell = falls.findIndex((fall) => fall.army === army);
    return fell < 0 ? (estimates?.[army - 1]?.percent ?? 0) : fell - falls.length;
  };
  return seats.map((_, index) => index + 1).sort((one, other) => merit(other) - merit(one));
}

export function aboutArmy(scene: Scene, seats: Seat[], army: number): string {
  const level = seats[army - 1]?.level;
  const fall = scene.falls.find((fall) => fall.army === army);
  return [
    playerName(seats, army) !== armyName(army) && armyName(army),
    level && `AI ${level}`,
    teamName(scene, army),
    fall && REASONS[fall.reason],
    fall?.by && seats.length > 2 && `fell to ${playerName(seats, fall.by)}`,
  ]
    .filter(Boolean)
    .join(" · ");
}

/** An army's points, and for a moment what it has just gained. */
export function Points({ scene, army }: { scene: Scene; army: number }) {
  const [points, target] = [pointsOf(scene, army), targetOf(scene)];
  const seen = useRef({ points, gain: 0 });
  if (seen.current.points !== points) seen.current = { points, gain: points - seen.current.points };
  const { gain } = seen.current;
  return (
    <span class="points" data-points={points}>
      <b>{points}</b>
      <span class="muted">{target ? `/${target}` : points === 1 ? " pt" : " pts"}</span>
      {gain > 0 && (
        <b key={points} class="gain" aria-hidden="true">
          +{gain}
        </b>
      )}
    </span>
  );
}

/** From 0. Equal estimates share a rank. */
const rankOf = ({ estimates }: Scene, percent: number) =>
  estimates?.filter((other) => other.percent > percent).length ?? 0;

/** In a race the bar shows the way to the target, and otherwise the estimate. */
function Row({ scene, seats, aside, onOpen, army }: Props & { army: number }) {
  const active = scene.active.includes(army);
  const percent = active && !scene.result ? scene.estimates?.[army - 1]?.percent : undefined;
  const progress = progressOf(scene, army);
  const share = progress === undefined ? percent : 100 * progress;
  const toMove = scene.turn === army && !scene.result;
  const racing = progress === undefined ? "" : " racing";
  return (
    <li class={`standing army-${army}${racing}`} data-army={army} aria-current={toMove}>
      <Emblem army={army} />
      <span class="line">
        <Badge name={characterAt(seats[army - 1])?.name} />
        <bdi class={active ? "name" : "name fallen"}>{playerName(seats, army)}</bdi>{" "}
        <span class="muted">{aboutArmy(scene, seats, army)}</span>
      </span>
      <span class="aside">{aside?.(army)}</span>
      <Captured taken={scene.scores[army - 1]?.taken} />
      <span class="figures">
        {percent !== undefined && seats.length > 2 && (
          <span class="rank">{PLACES[rankOf(scene, percent)]}</span>
        )}
        {percent !== undefined && <b class="percent">{percent}%</b>}
        {scene.result?.winners.length === 0 && active && <b class="percent">Draw</b>}
        {scene.result?.winners.includes(army) && <b class="percent">Won</b>}
        <Points scene={scene} army={army} />
      </span>
      {share !== undefined && <span class="share" style={{ "--share": `${share}%` }} />}
      {onOpen && (
        <button
          type="button"
          class="cover"
          aria-label={`${armyName(army)}’s seat`}
          onClick={() => onOpen(army)}
        />
      )}
    </li>
  );
}

function TermsTable({ scene, seats }: Props) {
  const armies = ranked(scene, seats).filter((army) => scene.active.includes(army));
  const pawns = (centipawns = 0) => (Math.round(centipawns / 10) / 10).toFixed(1).replace("-", "−");
  const row = (name: string, cell: (army: number) => string) => (
    <tr key={name}>
      <th scope="row">{name}</th>
      {armies.map((army) => (
        <td key={army}>{cell(army)}</td>
      ))}
    </tr>
  );
  return (
    <table class="terms">
      <thead>
        <tr>
          <th scope="col">In pawns</th>
          {armies.map((army) => (
            <th key={army} scope="col">
              <Emblem army={army} />
              <span class="spoken">{playerName(seats, army)}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {TERMS.map(([term, name]) =>
          row(name, (army) => pawns(scene.estimates?.[army - 1]?.terms[term])),
        )}
      </tbody>
      <tfoot>{row("Estimate", (army) => `${scene.estimates?.[army - 1]?.percent}%`)}</tfoot>
    </table>
  );
}

/** The armies in the order of their turns, so that no row ever moves, each with its rank. */
export function Standings(props: Props) {
  const { scene, seats } = props;
  const [explaining, setExplaining] = useState(false);
  const estimated = scene.estimates && !scene.result;
  return (
    <section class="standings" aria-label="Armies, in turn order" data-armies={seats.length}>
      <ol>
        {seats.map((_, index) => (
          <Row key={index} {...props} army={index + 1} />
        ))}
      </ol>
      {estimated && (
        <div class="caveat">
          <p class="muted">{caveat(scene)}</p>
          <Button
            kind="quiet"
            icon={ChartNoAxesColumn}
            label="What the estimates weigh"
            onClick={() => setExplaining(true)}
          />
        </div>
      )}
      {estimated && explaining && (
        <Dialog title="What the estimates weigh" onClose={() => setExplaining(false)}>
          <TermsTable {...props} />
          <p class="muted">{caveat(scene)} They are fitted to matches between AIs.</p>
        </Dialog>
      )}
    </section>
  );
}
