import type { Signal } from "@preact/signals";
import { Check, Eraser, MessageSquarePlus, Redo2, Undo2 } from "lucide";
import type { ComponentChildren } from "preact";
import type { ShapeColour } from "../../bindings";
import { Button } from "../../kit";
import { type Message, msg, t } from "../../language";
import type { Playhead } from "./playhead";

const PENS: [ShapeColour, Message][] = [
  ["green", msg("Green pen")],
  ["red", msg("Red pen")],
  ["blue", msg("Blue pen")],
  ["yellow", msg("Yellow pen")],
];

interface Props {
  head: Playhead;
  /** The colour that a finger draws in, while it draws. */
  pen: Signal<ShapeColour | undefined>;
  onAnnotate: () => void;
  /** Stands beside the buttons. */
  children: ComponentChildren;
}

function Pens({ head, pen }: Props) {
  const take = (colour?: ShapeColour) => () => {
    pen.value = colour;
  };
  return (
    <div class="workbench pens">
      {PENS.map(([colour, name]) => (
        <Button
          key={colour}
          kind="quiet"
          label={t(name)}
          aria-pressed={pen.value === colour}
          onClick={take(colour)}
        >
          <span class={`swatch ${colour}`} />
        </Button>
      ))}
      <Button
        kind="quiet"
        icon={Eraser}
        label={t("Clear the arrows and circles")}
        onClick={() => head.edit({ type: "draw", shapes: [] })}
      />
      <Button kind="primary" icon={Check} label={t("Stop drawing")} onClick={take()} />
    </div>
  );
}

/** The tools above the moves. While the pen is held, they are its colours. */
export function Workbench(props: Props) {
  const { head, pen, onAnnotate, children } = props;
  if (pen.value) return <Pens {...props} />;
  const { canUndo, canRedo } = head.view.value;
  const turn = (type: "undo" | "redo", can: boolean) =>
    ({ kind: "quiet", "aria-disabled": !can, onClick: () => can && head.edit({ type }) }) as const;
  return (
    <div class="workbench">
      {children}
      <Button kind="quiet" icon={MessageSquarePlus} label={t("Add a note")} onClick={onAnnotate} />
      <Button icon={Undo2} label={t("Undo the edit")} {...turn("undo", canUndo)} />
      <Button icon={Redo2} label={t("Redo the edit")} {...turn("redo", canRedo)} />
    </div>
  );
}
