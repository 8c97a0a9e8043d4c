import { Button, Dialog } from "../../kit";
import { importText, pasted } from "./importing";

/** For a device without a keyboard to paste with, and for mending text that failed. */
export function PasteDialog({ text, problem }: { text: string; problem?: string }) {
  const close = () => {
    pasted.value = undefined;
  };
  const submit = () => {
    close();
    importText(text);
  };
  return (
    <Dialog title="Paste games" onClose={close} firm>
      <textarea
        class="input pasted"
        aria-label="PGN"
        placeholder="1. e4 e5 2. Nf3 Nc6 …"
        data-first
        rows={8}
        spellcheck={false}
        value={text}
        onInput={(event) => {
          pasted.value = { text: event.currentTarget.value, problem };
        }}
      />
      {problem && (
        <p class="fault" role="alert">
          {problem}
        </p>
      )}
      <Button kind="primary" disabled={!text.trim()} onClick={submit}>
        Import
      </Button>
    </Dialog>
  );
}
