import { Pencil } from "lucide";
import { Button } from "../../kit";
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
      title="Start from a position"
      gist={text.trim() ? "A pasted position" : "The usual start"}
    >
      <textarea
        class="input"
        rows={2}
        aria-label="A FEN or a position text"
        placeholder="Paste a FEN or a position text, if you like"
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
          {text.trim() ? "Open it in the editor" : "Set one up in the editor"}
        </Button>
      )}
    </Fold>
  );
}
