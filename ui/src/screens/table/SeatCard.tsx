import { ChartNoAxesColumn } from "lucide";
import { useState } from "preact/hooks";
import { characterAt } from "../../backend/cast";
import { Button, Dialog, Switch } from "../../kit";
import { t } from "../../language";
import { isHelped, preferences, setHelped, setter } from "../../preferences";
import { fullName } from "../../words";
import { PORTRAITS } from "../ladder/characters";
import { roster } from "../players/present";
import { HELP_WORDS, SeatRow } from "../setup/SeatFields";
import { Captured } from "./Captured";
import { EstimatesDialog } from "./Estimates";
import { aboutArmy } from "./Standings";
import { firstSeat, type Sitting, sends } from "./sitting";

/** Opens from an army's row: what it has taken, who plays it, and their help. */
export function SeatCard({
  state,
  port,
  army,
  onClose,
}: Sitting & { army: number; onClose(): void }) {
  const { scene, seats, owner, yours } = state;
  const seat = seats[army - 1];
  const [explaining, setExplaining] = useState(false);
  if (explaining) return <EstimatesDialog {...{ scene, seats, onClose }} />;
  return (
    <Dialog title={fullName(seats, army)} onClose={onClose}>
      <div class="seat-card">
        <p class="muted">{aboutArmy(scene, seats, army)}</p>
        <Captured taken={scene.scores[army - 1]?.taken} />
      </div>
      {seat && characterAt(seat) && <p>{PORTRAITS[characterAt(seat)?.name ?? ""]?.line}</p>}
      {owner && seat && (
        <SeatRow
          {...{ army, seat }}
          players={roster.value}
          onChange={(_, changed) => sends(port, { type: "set-seat", army, seat: changed })()}
        />
      )}
      {port.help && yours.includes(army) && (
        <Switch
          label="Help"
          help={t(HELP_WORDS)}
          value={isHelped(firstSeat(state, army))}
          onChange={(helped) => setHelped(firstSeat(state, army), helped)}
        />
      )}
      <Switch
        label="Estimates"
        help="Every army’s chance to win, judged from the position."
        value={preferences.estimates.value}
        onChange={setter(preferences.estimates)}
      />
      {preferences.estimates.value && scene.estimates && (
        <Button icon={ChartNoAxesColumn} onClick={() => setExplaining(true)}>
          What the estimates weigh
        </Button>
      )}
    </Dialog>
  );
}
