import { PenLine, UserRound } from "lucide";
import { Button, Dialog } from "../../kit";
import { isolated } from "../../kit/userText";
import { t } from "../../language";
import { NOBODY, type PlannedSeat } from "./plan";

interface Props {
  seat: PlannedSeat;
  name: string;
  onChoose: (seat: PlannedSeat) => void;
  onClose: () => void;
}

/** A name typed over a player's may be their new one, or that of someone who takes their place. */
export function WhoIsThat({ seat, name, onChoose, onClose }: Props) {
  const choosing = (who: PlannedSeat) => () => {
    onClose();
    onChoose({ ...who, name });
  };
  return (
    <Dialog title={t("Who is {name}?", { name: isolated(name) })} onClose={onClose}>
      <Button icon={UserRound} onClick={choosing(NOBODY)}>
        {t("Someone else")}
      </Button>
      <Button icon={PenLine} onClick={choosing(seat)}>
        {t("{name}, with a new name", { name: isolated(seat.name) })}
      </Button>
      <p class="muted">{t("A new name also shows in saved matches.")}</p>
    </Dialog>
  );
}
