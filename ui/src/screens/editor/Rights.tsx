// What a position holds besides its pieces.

import type { ComponentChildren } from "preact";
import type { DraftView } from "../../bindings";
import { armyName, Button, Emblem, Field, Select } from "../../kit";
import { frozenOrThawed, type Sketch, toggled } from "./sketch";

interface Props {
  armies: number[];
  sketch: Sketch;
  view: DraftView | undefined;
  onChange: (sketch: Sketch) => void;
}

function Toggles({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <fieldset class="toggles">
      <legend>{label}</legend>
      {children}
    </fieldset>
  );
}

export function Rights({ armies, sketch, view, onChange }: Props) {
  const { castlings = [], marks = [] } = view ?? {};
  return (
    <section class="card stack">
      <Field label="To move">
        <Select
          label="To move"
          options={armies.map((army) => [army, armyName(army)])}
          value={sketch.turn}
          onChange={(turn) => onChange({ ...sketch, turn })}
        />
      </Field>
      <Toggles label="May castle">
        {castlings.map(({ army, rook, short }) => (
          <Button
            key={rook}
            style={{ gridColumn: short ? 1 : 2 }}
            aria-pressed={sketch.castling.includes(rook)}
            onClick={() => onChange({ ...sketch, castling: toggled(sketch.castling, rook) })}
          >
            <Emblem army={army} />
            {armyName(army)} {short ? "short" : "long"}
          </Button>
        ))}
        {castlings.length === 0 && (
          <p class="muted">Nobody: it takes a king and a rook on their first cells.</p>
        )}
      </Toggles>
      {marks.length > 0 && (
        <Toggles label="A pawn has just skipped">
          {marks.map((cell) => (
            <Button
              key={cell}
              aria-pressed={sketch.marks.includes(cell)}
              onClick={() => onChange({ ...sketch, marks: toggled(sketch.marks, cell) })}
            >
              {cell}
            </Button>
          ))}
        </Toggles>
      )}
      {armies.length > 2 && (
        <Toggles label="Frozen armies">
          {armies.map((army) => (
            <Button
              key={army}
              aria-pressed={sketch.frozen.includes(army)}
              onClick={() => onChange(frozenOrThawed(sketch, army))}
            >
              <Emblem army={army} />
              {armyName(army)}
            </Button>
          ))}
        </Toggles>
      )}
    </section>
  );
}
