import type { Scene, Seat, Terms } from "../../bindings";
import { Dialog, Emblem } from "../../kit";
import { locale, type Message, msg, t } from "../../language";
import { percentWords, playerName } from "../../words";

interface Props {
  scene: Scene;
  seats: Seat[];
}

const TERMS: [keyof Terms, Message][] = [
  ["material", msg("Pieces left")],
  ["mobility", msg("Room to move")],
  ["centre", msg("Holding the middle")],
  ["pawns", msg("Pawn progress")],
  ["threats", msg("Threats")],
  ["king", msg("King safety")],
];

function TermsTable({ scene, seats }: Props) {
  const armies = scene.active;
  const tenths = new Intl.NumberFormat(locale(), {
    minimumFractionDigits: 1,
    signDisplay: "negative",
  });
  const pawns = (centipawns = 0) => tenths.format(Math.round(centipawns / 10) / 10);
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
          <th scope="col">{t("Worth, in pawns")}</th>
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
          row(t(name), (army) => pawns(scene.estimates?.[army - 1]?.terms[term])),
        )}
      </tbody>
      <tfoot>
        {row(t("Chance to win"), (army) => percentWords(scene.estimates?.[army - 1]?.percent ?? 0))}
      </tfoot>
    </table>
  );
}

export function EstimatesDialog({ onClose, ...props }: Props & { onClose: () => void }) {
  return (
    <Dialog title={t("Where the chances come from")} onClose={onClose}>
      <TermsTable {...props} />
      <p class="muted">
        {t(
          "A chance to win is the computer’s guess, from the board and, in a race, from the points. It leaves out draws.",
        )}
      </p>
    </Dialog>
  );
}
