import type { Scene, Seat, Terms } from "../../bindings";
import { Dialog, Emblem } from "../../kit";
import { playerName } from "../../words";

interface Props {
  scene: Scene;
  seats: Seat[];
}

const TERMS: [keyof Terms, string][] = [
  ["material", "Material"],
  ["mobility", "Mobility"],
  ["centre", "Centre"],
  ["pawns", "Pawn progress"],
  ["threats", "Threats"],
  ["king", "King safety"],
];

function TermsTable({ scene, seats }: Props) {
  const armies = scene.active;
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

export function EstimatesDialog({ onClose, ...props }: Props & { onClose: () => void }) {
  return (
    <Dialog title="What the estimates weigh" onClose={onClose}>
      <TermsTable {...props} />
      <p class="muted">
        An estimate is an army’s chance to win, judged from the position and, in a race, from the
        points. It is fitted to matches between AIs, and does not predict draws.
      </p>
    </Dialog>
  );
}
