import type { Options } from "../../bindings";
import { POINTS, USUAL_OPTIONS } from "../../bindings/rules";
import { ChoiceField, Field, Select, Switch } from "../../kit";
import { t } from "../../language";
import { VICTORIES } from "../../words";
import { goalWords } from "./GoalPicker";

interface Props {
  options: Options;
  onChange: (part: Partial<Options>) => void;
}

const LINES = {
  freeze: "Pieces that nobody takes over stay as obstacles.",
  remove: "Pieces that nobody takes over leave the board.",
  all: "Inherited pawns may be one step from promoting.",
  officers: "The fallen army’s pawns leave with its king.",
  casual: "Threefold repetition and fifty quiet moves draw by themselves.",
  tournament: "Threefold repetition and fifty quiet moves draw only if claimed.",
};

const TARGETS = [5, 10, 15, 20, 25, 30, 40, 50, 60, 80, 100, 150, 200];

export function VictoryField({ options, onChange }: Props) {
  return (
    <ChoiceField
      label="Victory"
      help={`${goalWords(options.victory, options)}.`}
      options={(["points", "last-standing", "first-mate"] as const).map((it) => [
        it,
        VICTORIES[it],
      ])}
      value={options.victory}
      onChange={(victory) => onChange({ victory })}
    />
  );
}

/** The finer options of a multiplayer match. They can change while it is played. */
export function FallFields({ options, onChange }: Props) {
  const {
    victory,
    conquest,
    fallen,
    spoils = USUAL_OPTIONS.spoils,
    target = USUAL_OPTIONS.target,
  } = options;
  const targets = [...new Set([...TARGETS, target])].sort((one, other) => one - other);
  return (
    <>
      {victory === "points" && (
        <Field
          label="Target"
          help={t(
            "Pawn {pawn}, knight {knight}, bishop {bishop}, rook {rook}, queen {queen}, checkmate {mate}.",
            POINTS,
          )}
        >
          <Select
            label="Points that win"
            options={targets.map((points) => [points, `${points} points`])}
            value={target}
            onChange={(target) => onChange({ target })}
          />
        </Field>
      )}
      <Switch
        label="Take over mated armies"
        help="Conquest: mate an army, and its pieces become yours."
        value={conquest}
        onChange={(conquest) => onChange({ conquest })}
      />
      {conquest && (
        <ChoiceField
          label="Spoils"
          help={LINES[spoils]}
          options={[
            ["all", "All pieces"],
            ["officers", "No pawns"],
          ]}
          value={spoils}
          onChange={(spoils) => onChange({ spoils })}
        />
      )}
      <ChoiceField
        label="Fallen armies"
        help={LINES[fallen]}
        options={[
          ["freeze", "Freeze"],
          ["remove", "Remove"],
        ]}
        value={fallen}
        onChange={(fallen) => onChange({ fallen })}
      />
    </>
  );
}

export function DrawsField({ options, onChange }: Props) {
  return (
    <ChoiceField
      label="Draws"
      help={LINES[options.draws]}
      options={[
        ["casual", "Casual"],
        ["tournament", "Tournament"],
      ]}
      value={options.draws}
      onChange={(draws) => onChange({ draws })}
    />
  );
}
