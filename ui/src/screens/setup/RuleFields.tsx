import type { BoardInfo, Options } from "../../bindings";
import { ChoiceField, Switch } from "../../kit";

interface Props {
  options: Options;
  onChange: (options: Options) => void;
}

const LINES = {
  freeze: "Pieces that nobody takes over stay as obstacles.",
  remove: "Pieces that nobody takes over leave the board.",
  "last-standing": "Play goes on until one army or team is left.",
  "first-mate": "The first to topple a king wins at once.",
  points: "The first to lead with the target’s points wins.",
  casual: "Threefold repetition and fifty quiet moves draw by themselves.",
  tournament: "Threefold repetition and fifty quiet moves draw only if claimed.",
};

/** The options of a multiplayer match that can change while it is played. */
export function FallFields({ options, onChange }: Props) {
  return (
    <>
      <Switch
        label="Conquest"
        help="Mate an army, and its pieces become yours."
        value={options.conquest}
        onChange={(conquest) => onChange({ ...options, conquest })}
      />
      <ChoiceField
        label="Fallen armies"
        help={LINES[options.fallen]}
        options={[
          ["freeze", "Freeze"],
          ["remove", "Remove"],
        ]}
        value={options.fallen}
        onChange={(fallen) => onChange({ ...options, fallen })}
      />
      <ChoiceField
        label="Victory"
        help={LINES[options.victory]}
        options={[
          ["last-standing", "Last standing"],
          ["first-mate", "First mate"],
        ]}
        value={options.victory}
        onChange={(victory) => onChange({ ...options, victory })}
      />
    </>
  );
}

/** Every option that applies to a board. */
export function RuleFields({ board, options, onChange }: Props & { board: BoardInfo }) {
  if (board.armies === 2) {
    return (
      <ChoiceField
        label="Draws"
        help={LINES[options.draws]}
        options={[
          ["casual", "Casual"],
          ["tournament", "Tournament"],
        ]}
        value={options.draws}
        onChange={(draws) => onChange({ ...options, draws })}
      />
    );
  }
  return (
    <>
      <FallFields options={options} onChange={onChange} />
      {board.teams.length > 1 && (
        <ChoiceField
          label="Teams"
          help="Allies cannot take each other’s pieces, and win together."
          options={board.teams.map((teams) => [teams, teams ? `${teams} teams` : "None"])}
          value={options.teams}
          onChange={(teams) => onChange({ ...options, teams })}
        />
      )}
    </>
  );
}
