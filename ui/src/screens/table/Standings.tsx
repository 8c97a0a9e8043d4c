import { ChartNoAxesColumn } from "lucide";
import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Scene, Seat, Terms } from "../../bindings";
import { armyName, Button, Dialog, Emblem } from "../../kit";
import { playerName, REASONS, teamName } from "../../words";
import { pointsOf, progressOf, targetOf } from "./points";

interface Props {
  scene: Scene;
  seats: Seat[];
  /** Goes at the end of an army's row: its clock, say. */
  aside?: (army: number) => ComponentChildren;
}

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

function about(scene: Scene, seats: Seat[], army: number): string {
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
function Points({ scene, army }: { scene: Scene; army: number }) {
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

/** In a race the bar shows the way to the target, and otherwise the estimate. */
function Row({ scene, seats, aside, army }: Props & { army: number }) {
  const active = scene.active.includes(army);
  const percent = active && !scene.result ? scene.estimates?.[army - 1]?.percent : undefined;
  const progress = progressOf(scene, army);
  const share = progress === undefined ? percent : 100 * progress;
  const toMove = scene.turn === army && !scene.result;
  const racing = progress === undefined ? "" : " racing";
  return (
    <li class={`standing army-${army}${racing}`} data-army={army} aria-current={toMove}>
      <Emblem army={army} />
      <span class="who">
        <span class="line">
          <b class={active ? undefined : "fallen"}>{playerName(seats, army)}</b>{" "}
          <span class="muted">{about(scene, seats, army)}</span>
        </span>
        {share !== undefined && <span class="share" style={{ "--share": `${share}%` }} />}
      </span>
      <span class="figures">
        {percent !== undefined && <b class="percent">{percent}%</b>}
        {scene.result?.winners.length === 0 && active && <b class="percent">Draw</b>}
        {scene.result?.winners.includes(army) && <b class="percent">Won</b>}
        <Points scene={scene} army={army} />
      </span>
      {aside?.(army)}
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

/** The armies, ranked by their chance to win. */
export function Standings(props: Props) {
  const { scene, seats } = props;
  const [explaining, setExplaining] = useState(false);
  const estimated = scene.estimates && !scene.result;
  return (
    <section class="standings" aria-label="Armies">
      <ol>
        {ranked(scene, seats).map((army) => (
          <Row key={army} {...props} army={army} />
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
