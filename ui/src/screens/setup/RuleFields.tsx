import type { Options } from "../../bindings";
import { POINTS, USUAL_OPTIONS } from "../../bindings/rules";
import { ChoiceField, Field, Select, Switch } from "../../kit";
import { msg, t } from "../../language";
import { GOAL_NAMES, goalWords } from "./GoalPicker";

interface Props {
  options: Options;
  onChange: (part: Partial<Options>) => void;
}

const LINES = {
  freeze: msg("Pieces that nobody takes over stay in the way."),
  remove: msg("Pieces that nobody takes over leave the board."),
  all: msg("Your new pawns may be one step from becoming queens."),
  officers: msg("The beaten army’s pawns leave with its king."),
  casual: msg(
    "It is a draw when a position comes up three times, or after fifty moves with no capture or pawn move.",
  ),
  tournament: msg(
    "Three times the same position, or fifty moves with no capture or pawn move, are a draw only if someone asks.",
  ),
};

const TARGETS = [5, 10, 15, 20, 25, 30, 40, 50, 60, 80, 100, 150, 200];

export function VictoryField({ options, onChange }: Props) {
  return (
    <ChoiceField
      label={t("How to win")}
      help={goalWords(options.victory, options)}
      options={(["points", "last-standing", "first-mate"] as const).map((it) => [
        it,
        GOAL_NAMES[it],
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
          label={t("Target")}
          help={t(
            "Pawn {pawn}, knight {knight}, bishop {bishop}, rook {rook}, queen {queen}, checkmate {mate}.",
            POINTS,
          )}
        >
          <Select
            label={t("Points that win")}
            options={targets.map((points) => [
              points,
              t("{points, plural, one {# point} other {# points}}", { points }),
            ])}
            value={target}
            onChange={(target) => onChange({ target })}
          />
        </Field>
      )}
      <Switch
        label={t("Take over mated armies")}
        help={t("Checkmate an army, and its pieces become yours.")}
        value={conquest}
        onChange={(conquest) => onChange({ conquest })}
      />
      {conquest && (
        <ChoiceField
          label={t("Pieces you take over")}
          help={t(LINES[spoils])}
          options={[
            ["all", t("All pieces")],
            ["officers", t("No pawns")],
          ]}
          value={spoils}
          onChange={(spoils) => onChange({ spoils })}
        />
      )}
      <ChoiceField
        label={t("Armies that are out")}
        help={t(LINES[fallen])}
        options={[
          ["freeze", t("Freeze")],
          ["remove", t("Remove")],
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
      label={t("Draws")}
      help={t(LINES[options.draws])}
      options={[
        ["casual", t("Casual")],
        ["tournament", t("Tournament")],
      ]}
      value={options.draws}
      onChange={(draws) => onChange({ draws })}
    />
  );
}
