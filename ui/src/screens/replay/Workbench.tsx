import type { Signal } from "@preact/signals";
import { Check, Eraser, MessageSquarePlus, Redo2, Undo2 } from "lucide";
import type { ComponentChildren } from "preact";
import type { ShapeColour } from "../../bindings";
import { Button } from "../../kit";
import type { Playhead } from "./playhead";

const COLOURS: ShapeColour[] = ["green", "red", "blue", "yellow"];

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
      {COLOURS.map((colour) => (
        <Button
          key={colour}
          kind="quiet"
          label={`Draw in ${colour}`}
          aria-pressed={pen.value === colour}
          onClick={take(colour)}
        >
          <span class={`swatch ${colour}`} />
        </Button>
      ))}
      <Button
        kind="quiet"
        icon={Eraser}
        label="Clear the arrows and circles"
        onClick={() => head.edit({ type: "draw", shapes: [] })}
      />
      <Button kind="primary" icon={Check} label="Stop drawing" onClick={take()} />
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
      <Button kind="quiet" icon={MessageSquarePlus} label="Annotate" onClick={onAnnotate} />
      <Button icon={Undo2} label="Undo the edit" {...turn("undo", canUndo)} />
      <Button icon={Redo2} label="Redo the edit" {...turn("redo", canRedo)} />
    </div>
  );
}
