import { signal } from "@preact/signals";
import { X } from "lucide";
import { t } from "../language";
import { Button } from "./Button";
import { faultWords, isFault } from "./faults";
import { hasNoticePlace, Notice } from "./notices";

interface Toast {
  text: string;
  action?: { label: string; run: () => void };
}

const SHOWN_MS = 7000;
const toasts = signal<Toast[]>([]);

function dismiss(gone: Toast) {
  toasts.value = toasts.value.filter((other) => other !== gone);
}

/** Says something briefly: among the screen's notices, or else over it. */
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

/** An error as a sentence. */
export function messageOf(error: unknown): string {
  const text = clauseOf(error);
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** For `.catch`: tells the player why a request failed. */
export function report(error: unknown): undefined {
  toast(messageOf(error));
}

function ActionOf({ shown }: { shown: Toast }) {
  const { action } = shown;
  if (!action) return null;
  const run = () => {
    dismiss(shown);
    action.run();
  };
  return <Button onClick={run}>{action.label}</Button>;
}

export function Toasts() {
  if (hasNoticePlace.value) {
    return toasts.value.map((shown) => (
      <Notice key={shown.text} urgency="reply" text={shown.text} onClose={() => dismiss(shown)}>
        <ActionOf shown={shown} />
      </Notice>
    ));
  }
  return (
    <div class="toasts" role="status">
      {toasts.value.map((shown) => (
        <div class="toast" key={shown.text}>
          {shown.text}
          <ActionOf shown={shown} />
          <Button kind="quiet" icon={X} label={t("Dismiss")} onClick={() => dismiss(shown)} />
        </div>
      ))}
    </div>
  );
}
