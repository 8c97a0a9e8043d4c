import { ChartNoAxesColumn } from "lucide";
import { useState } from "preact/hooks";
import { CHARACTERS, characterOf } from "../../characters";
import { Face } from "../../characters/Face";
import { Button, Dialog, Switch } from "../../kit";
import { t } from "../../language";
import { preferences, setter } from "../../preferences";
import { fullName } from "../../words";
import { roster } from "../players/present";
import { HELP_WORDS, SeatRow } from "../setup/SeatFields";
import { Captured } from "./Captured";
import { EstimatesDialog } from "./Estimates";
import { aboutArmy } from "./Standings";
import { firstSeat, type Sitting, sends, youOf } from "./sitting";

/** Opens from an army's row: what it has taken, who plays it, and their help. */
export function SeatCard({
  state,
  port,
  army,
  onClose,
}: Sitting & { army: number; onClose(): void }) {
  const { scene, seats, owner, yours } = state;
  const [seat, you] = [seats[army - 1], youOf(state)];
  const character = characterOf(seat);
  const [explaining, setExplaining] = useState(false);
  if (explaining) return <EstimatesDialog {...{ scene, seats, onClose }} />;
  return (
    <Dialog title={fullName(seats, army, you)} onClose={onClose}>
      <div class="seat-card">
        <Face seat={seat} />
        <div>
          {character && <p>{t(CHARACTERS[character].manner)}</p>}
          <p class="muted">{aboutArmy(scene, seats, army, you)}</p>
          <Captured taken={scene.scores[army - 1]?.taken} />
        </div>
      </div>
      {owner && seat && (
        <SeatRow
          {...{ army, seat }}
          players={roster.value}
          onChange={(_, changed) => sends(port, { type: "set-seat", army, seat: changed })()}
        />
      )}
      {port.help && yours.includes(army) && (
        <Switch
          label={t("Danger signs")}
          help={t(HELP_WORDS)}
          value={port.helped.isOn(firstSeat(state, army))}
          onChange={(helped) => port.helped.set(firstSeat(state, army), helped)}
        />
      )}
      <Switch
        label={t("Chances")}
        help={t("Each army’s chance to win, while you play.")}
        value={preferences.estimates.value}
        onChange={setter(preferences.estimates)}
      />
      {preferences.estimates.value && scene.estimates && (
        <Button icon={ChartNoAxesColumn} onClick={() => setExplaining(true)}>
          {t("Where the chances come from")}
        </Button>
      )}
    </Dialog>
  );
}
