import { X } from "lucide";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../language";
import { Button } from "./Button";

interface Props {
  title: string;
  onClose: () => void;
  /** Degrees clockwise, to face someone on another side of the device. */
  facing?: number;
  /** A tap outside does not close it, as that would lose work. */
  firm?: boolean;
  children: ComponentChildren;
}

/** A modal that is open for as long as it is rendered. Escape or a tap outside closes it. */
export function Dialog({ title, onClose, facing = 0, firm, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    element?.querySelector<HTMLElement>("[data-first]")?.focus();
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      class="dialog"
      style={{ rotate: `${facing}deg` }}
      aria-label={title}
      onCancel={(event) => {
        event.preventDefault();
        onClose();
      }}
      // A browser may close it all the same, as on a second Escape.
      onClose={() => dialog.current?.showModal()}
      onPointerDown={(event) => !firm && event.target === dialog.current && onClose()}
    >
      <div class="stack">
        <header>
          <h2>{title}</h2>
          <Button kind="quiet" icon={X} label={t("Close")} onClick={onClose} />
        </header>
        {children}
      </div>
    </dialog>
  );
}
