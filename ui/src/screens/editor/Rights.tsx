// What a position holds besides its pieces.

import type { ComponentChildren } from "preact";
import type { DraftView } from "../../bindings";
import { armyName, Button, Emblem, Field, Select } from "../../kit";
import { t } from "../../language";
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
      <Field label={t("Whose turn")}>
        <Select
          label={t("Whose turn")}
          options={armies.map((army) => [army, armyName(army)])}
          value={sketch.turn}
          onChange={(turn) => onChange({ ...sketch, turn })}
        />
      </Field>
      <Toggles label={t("Who may castle")}>
        {castlings.map(({ army, rook, short }) => (
          <Button
            key={rook}
            style={{ gridColumn: short ? 1 : 2 }}
            aria-pressed={sketch.castling.includes(rook)}
            onClick={() => onChange({ ...sketch, castling: toggled(sketch.castling, rook) })}
          >
            <Emblem army={army} />
            {t(short ? "{army}, short side" : "{army}, long side", { army: armyName(army) })}
          </Button>
        ))}
        {castlings.length === 0 && (
          <p class="muted">
            {t("Nobody. A king and a rook must stand on their starting squares.")}
          </p>
        )}
      </Toggles>
      {marks.length > 0 && (
        <Toggles label={t("Squares that a pawn has just skipped")}>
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
        <Toggles label={t("Frozen armies")}>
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
