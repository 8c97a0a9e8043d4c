import { useEffect } from "preact/hooks";
import { Button, Dialog } from "../../kit";
import { msg, t } from "../../language";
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
  // Back leaves the screen. Only a text that was pasted is worth coming back to.
  useEffect(
    () => () => {
      if (!pasted.peek()?.text) pasted.value = undefined;
    },
    [],
  );
  return (
    <Dialog title={t("Paste games")} onClose={close} firm>
      <textarea
        class="input pasted"
        aria-label={t("The games, in PGN")}
        placeholder="1. e4 e5 2. Nf3 Nc6 …"
        data-first
        dir="ltr"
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
        {t(msg("Import", "verb"))}
      </Button>
    </Dialog>
  );
}
