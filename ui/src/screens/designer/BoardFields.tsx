import { Dices } from "lucide";
import type { DesignView, Shape } from "../../bindings";
import { Button, Choice, ChoiceField, Field, Select, Switch } from "../../kit";
import { type Message, msg, t } from "../../language";
import type { Work } from "./work";

const SHAPES: Partial<Record<Shape, Message>> = {
  grid: msg("Grid", "a board’s shape"),
  ring: msg("Ring", "a board’s shape"),
  sectors: msg("Slices", "a board’s shape"),
};

const PLAYERS = [2, 3, 4, 5, 6];
const SEEDS = 2 ** 31;

interface SliderProps {
  label: string;
  sizes: number[];
  value: number;
  onInput: (size: number) => void;
}

function Slider({ label, sizes, value, onInput }: SliderProps) {
  if (sizes.length < 2) return null;
  return (
    <label class="slider">
      <b>{label}</b>
      <input
        type="range"
        max={sizes.length - 1}
        value={sizes.indexOf(value)}
        aria-valuetext={String(value)}
        onInput={(event) => onInput(sizes[event.currentTarget.valueAsNumber] ?? value)}
      />
      <output>{value}</output>
    </label>
  );
}

interface Props {
  view: DesignView;
  draw: Work["draw"];
}

export function BoardFields({ view, draw }: Props) {
  const { shape, shapes, players, files, ranks, sizes } = view;
  const countsOf = (wanted: Shape) => shapes.find(([it]) => it === wanted)?.[1] ?? [];
  // Not every shape suits every number of players. The latest choice has its way.
  const chooseShape = (shape: Shape) =>
    draw({
      type: "begin",
      shape,
      players: countsOf(shape).find((it) => it >= players) ?? Math.max(...countsOf(shape)),
    });
  const choosePlayers = (players: number) =>
    draw({
      type: "begin",
      players,
      shape: countsOf(shape).includes(players) ? shape : players > 2 ? "sectors" : "grid",
    });
  return (
    <section class="card stack">
      <p class="muted">{t("Tap a square to make a hole. Tap it again to fill it.")}</p>
      <Choice
        label={t("Shape")}
        options={shapes.map(([it]) => [it, SHAPES[it] ?? it])}
        value={shape}
        onChange={chooseShape}
      />
      <ChoiceField
        label={t("Players")}
        options={PLAYERS.map((count) => [count, String(count)])}
        value={players}
        onChange={choosePlayers}
      />
      <Slider
        label={t("Width")}
        sizes={sizes.files}
        value={files}
        onInput={(files) => draw({ type: "resize", files, ranks })}
      />
      <Slider
        label={t("Rows")}
        sizes={sizes.ranks}
        value={ranks}
        onInput={(ranks) => draw({ type: "resize", files, ranks })}
      />
      <Button
        icon={Dices}
        onClick={() => draw({ type: "surprise", players, seed: Math.floor(Math.random() * SEEDS) })}
      >
        {t("Surprise me")}
      </Button>
    </section>
  );
}

export function PawnFields({ view, draw }: Props) {
  const { doubleStep, promotion, promotionRows } = view;
  if (!view.doubleStepIsFree && promotionRows.length === 0) return null;
  const label = t("Pawns promote on");
  return (
    <section class="card stack">
      {view.doubleStepIsFree && (
        <Switch
          label={t("Pawns may start with two steps")}
          value={doubleStep}
          onChange={(doubleStep) => draw({ type: "pawns", doubleStep, promotion })}
        />
      )}
      {promotionRows.length > 0 && (
        <Field label={label}>
          <Select<number | null>
            label={label}
            options={[
              [null, t("The last row")],
              ...promotionRows.map((row) => [row, t("Row {row}", { row })] as const),
            ]}
            value={promotion}
            onChange={(promotion) => draw({ type: "pawns", doubleStep, promotion })}
          />
        </Field>
      )}
    </section>
  );
}
