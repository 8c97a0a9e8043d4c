import type { ComponentChildren } from "preact";
import { Button, Dialog } from "../../kit";
import { t } from "../../language";

interface Props {
  title: string;
  /** The words of the button that goes ahead. */
  yes: string;
  onAnswer: (isSure: boolean) => void;
  children: ComponentChildren;
}

/** Asks before something that the other people in a room will feel. */
export function Confirm({ title, yes, onAnswer, children }: Props) {
  return (
    <Dialog title={title} onClose={() => onAnswer(false)}>
      {children}
      <div class="row spread">
        <Button data-first onClick={() => onAnswer(false)}>
          {t("Cancel")}
        </Button>
        <Button kind="danger" onClick={() => onAnswer(true)}>
          {yes}
        </Button>
      </div>
    </Dialog>
  );
}
