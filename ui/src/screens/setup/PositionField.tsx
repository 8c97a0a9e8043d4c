import { Pencil } from "lucide";
import { Button } from "../../kit";
import { t } from "../../language";
import { Fold } from "./Fold";

interface Props {
  text: string;
  fault?: string;
  onInput: (text: string) => void;
  onEdit?: () => void;
}

export function PositionField({ text, fault, onInput, onEdit }: Props) {
  return (
    <Fold
      title={t("Start from a position")}
      gist={t(text.trim() ? "A pasted position" : "The usual start")}
    >
      <textarea
        class="input"
        rows={2}
        aria-label={t("A FEN or a position text")}
        placeholder={t("Paste a FEN or a position text, if you like")}
        aria-invalid={fault !== undefined}
        aria-describedby="position-fault"
        autocapitalize="off"
        spellcheck={false}
        value={text}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
      {fault && (
        <p id="position-fault" class="fault" role="alert">
          {fault}
        </p>
      )}
      {onEdit && (
        <Button icon={Pencil} onClick={onEdit}>
          {t(text.trim() ? "Open it in the editor" : "Set one up in the editor")}
        </Button>
      )}
    </Fold>
  );
}
