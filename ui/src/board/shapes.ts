export type ShapeColour = "green" | "red" | "blue" | "yellow";

/** An arrow that someone has drawn, or a circle where both ends are one cell. */
export interface Shape {
  from: string;
  to: string;
  colour: ShapeColour;
}

type Keys = Pick<MouseEvent, "shiftKey" | "ctrlKey" | "altKey" | "metaKey">;

/** The keys are those of Lichess. */
export function colourBy({ shiftKey, ctrlKey, altKey, metaKey }: Keys): ShapeColour {
  const [red, blue] = [shiftKey || ctrlKey, altKey || metaKey];
  if (red) return blue ? "yellow" : "red";
  return blue ? "blue" : "green";
}

/** Drawing a shape again takes it away, or gives it its new colour. */
export function withShape(shapes: Shape[], drawn: Shape): Shape[] {
  const same = shapes.find(({ from, to }) => from === drawn.from && to === drawn.to);
  const others = shapes.filter((shape) => shape !== same);
  return same?.colour === drawn.colour ? others : [...others, drawn];
}
