import { signal } from "@preact/signals";
import { X } from "lucide";
import { Button } from "./Button";
import { faultWords, isFault } from "./faults";

interface Toast {
  text: string;
  action?: { label: string; run: () => void };
}

const SHOWN_MS = 7000;
const toasts = signal<Toast[]>([]);

function dismiss(gone: Toast) {
  toasts.value = toasts.value.filter((other) => other !== gone);
}

/** Says something briefly, over whichever screen is shown. */
export function toast(text: string, action?: Toast["action"]) {
  const added = { text, action };
  toasts.value = [...toasts.value.filter((other) => other.text !== text).slice(-2), added];
  setTimeout(() => dismiss(added), SHOWN_MS);
}

/** A room words its own refusals, and so does the page. */
function clauseOf(error: unknown): string {
  if (typeof error === "object" && error !== null && "message" in error)
    return String(error.message);
  return isFault(error) ? faultWords(error) : String(error);
}

/** An error as a sentence, without the marks that suit a terminal. */
export function messageOf(error: unknown): string {
  const text = clauseOf(error).replace(/`([^`]*)`/g, "“$1”");
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** For `.catch`: tells the player why a request failed. */
export function report(error: unknown): undefined {
  toast(messageOf(error));
}

export function Toasts() {
  return (
    <div class="toasts" role="status">
      {toasts.value.map((shown) => (
        <div class="toast" key={shown.text}>
          {shown.text}
          {shown.action && (
            <Button
              onClick={() => {
                dismiss(shown);
                shown.action?.run();
              }}
            >
              {shown.action.label}
            </Button>
          )}
          <Button kind="quiet" icon={X} label="Dismiss" onClick={() => dismiss(shown)} />
        </div>
      ))}
    </div>
  );
}
