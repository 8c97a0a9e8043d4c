import { Share } from "lucide";
import { readyFile } from "../../backend/keeping";
import { Button, Dialog } from "../../kit";
import { t } from "../../language";

/** Asks for the tap that the share sheet needs, when a file took long to make. */
export function ReadyFile() {
  const file = readyFile.value;
  if (!file) return null;
  return (
    <Dialog title={t("Your file is ready")} onClose={() => file.answer(false)} firm>
      <p>{t("“{name}” is not saved yet. Choose where it should go.", { name: file.name })}</p>
      <Button kind="primary" icon={Share} data-first onClick={() => file.answer(true)}>
        {t("Save or share")}
      </Button>
    </Dialog>
  );
}
