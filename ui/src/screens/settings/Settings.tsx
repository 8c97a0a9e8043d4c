import "./settings.css";
import { boardTitle } from "../../backend";
import type { Options } from "../../bindings";
import { Thumbnail } from "../../board";
import { ChoiceField, Page, Switch } from "../../kit";
import { BOARD_THEMES, preferences, setter, THEMES } from "../../preferences";
import { FallFields, VictoryField } from "../setup/RuleFields";
import { SeatFields } from "../setup/SeatFields";
import { type Sitting, sends } from "../table/sitting";
import { PaceField } from "./PaceField";

const LOOKS = [
  ["whiteAndBlack", "White and black pieces", "On the boards for two."],
  ["unrollDonut", "Unroll the Donut", "A square with its edges repeated, and larger pieces."],
  ["classicCoordinates", "Coordinates on Classic", "Letters and numbers along the edges."],
  ["coordinates", "Coordinates on other boards", "The same."],
  ["nameEveryCell", "Name every cell", "Coordinates stand in each cell instead."],
  ["estimates", "Estimates", "Each army’s chance to win, while you play."],
] as const;

const PLAYING = [
  ["sound", "Sound", "For moves, captures, check, your turn and the end."],
  ["confirmMoves", "Confirm each move", "A move waits for a second tap. Good on small screens."],
  [
    "autoQueen",
    "Always promote to a queen",
    "No question is asked. Type a move for another piece.",
  ],
  ["followTurn", "Follow the turn", "The board turns to the person who is to move."],
  ["tableMode", "Table mode", "For a device lying flat: everything faces its own player."],
] as const;

function Switches({ of }: { of: typeof LOOKS | typeof PLAYING }) {
  return of.map(([key, label, help]) => (
    <Switch
      key={key}
      {...{ label, help }}
      value={preferences[key].value}
      onChange={setter(preferences[key])}
    />
  ));
}

function MatchSettings({ state: { scene, seats }, port }: Sitting) {
  const setOptions = (part: Partial<Options>) =>
    sends(port, { type: "set-options", options: { ...scene.options, ...part } })();
  return (
    <section class="card stack">
      <h2>This match: {boardTitle(scene.board)}</h2>
      <SeatFields
        seats={seats}
        scene={scene}
        onChange={(army, seat) => sends(port, { type: "set-seat", army, seat })()}
      />
      {seats.length > 2 && !scene.result && (
        <>
          <VictoryField options={scene.options} onChange={setOptions} />
          <FallFields options={scene.options} onChange={setOptions} />
          <p class="muted">A change of rules governs later moves and falls only.</p>
        </>
      )}
    </section>
  );
}

/** The preferences, and the open match's seats and rules if the viewer may change them. */
export function Settings({ table }: { table?: Sitting }) {
  return (
    <Page title="Settings" class="settings">
      {table?.state.owner && <MatchSettings {...table} />}
      <section class="card stack">
        <h2>Playing</h2>
        <PaceField />
        <Switches of={PLAYING} />
      </section>
      <section class="card stack">
        <h2>Looks</h2>
        <ChoiceField
          label="Theme"
          options={THEMES}
          value={preferences.theme.value}
          onChange={setter(preferences.theme)}
        />
        <div class="board-theme">
          <Thumbnail board="classic" />
          <ChoiceField
            label="Board"
            options={BOARD_THEMES}
            value={preferences.boardTheme.value}
            onChange={setter(preferences.boardTheme)}
          />
        </div>
        <Switches of={LOOKS} />
      </section>
    </Page>
  );
}
