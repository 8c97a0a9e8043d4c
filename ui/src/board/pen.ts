import { signal } from "@preact/signals";
import type { Shape, ShapeColour } from "./shapes";

/** The arrow or circle that is being drawn. */
export class Pen {
  readonly drawing = signal<Shape | undefined>(undefined);

  constructor(private readonly onDrawn: (shape: Shape) => void) {}

  begin(cell: string, colour: ShapeColour) {
    this.drawing.value = { from: cell, to: cell, colour };
  }

  stretch(to: string | undefined) {
    const shape = this.drawing.peek();
    if (shape && to && to !== shape.to) this.drawing.value = { ...shape, to };
  }

  end() {
    const shape = this.drawing.peek();
    this.abandon();
    if (shape) this.onDrawn(shape);
  }

  abandon() {
    this.drawing.value = undefined;
  }

  /** By keyboard, one press begins a shape and the next ends it. */
  press(cell: string, colour: ShapeColour) {
    if (!this.drawing.peek()) return this.begin(cell, colour);
    this.stretch(cell);
    this.end();
  }
}
