import "./settings.css";
import { boardTitle } from "../../backend";
import type { Options } from "../../bindings";
import { Thumbnail } from "../../board";
import { ChoiceField, Page, Switch } from "../../kit";
import { msg, t } from "../../language";
import { BOARD_THEMES, preferences, setter, THEMES } from "../../preferences";
import { roster } from "../players/present";
import { FallFields, VictoryField } from "../setup/RuleFields";
import { SeatFields } from "../setup/SeatFields";
import { type Sitting, sends } from "../table/sitting";
import { LanguageField } from "./Language";
import { PaceField } from "./PaceField";

const LOOKS = [
  ["whiteAndBlack", msg("White and black pieces"), msg("On the boards for two.")],
  ["fourColours", msg("Red, blue, yellow and green"), msg("On the Four-player board.")],
  [
    "unrollDonut",
    msg("Unroll the Donut"),
    msg("A square with its edges repeated, and larger pieces."),
  ],
  [
    "classicCoordinates",
    msg("Coordinates on Classic"),
    msg("Letters and numbers along the edges."),
  ],
  ["coordinates", msg("Coordinates on other boards"), msg("Letters and numbers along the edges.")],
  ["nameEveryCell", msg("Name every square"), msg("Each square shows its own letter and number.")],
  ["estimates", msg("Chances"), msg("Each player’s chance to win, while you play.")],
] as const;

const PLAYING = [
  ["sound", msg("Sound"), msg("For moves, captures, check, your turn and the end.")],
  ["reactions", msg("Reactions"), msg("Your opponents pull faces, and say a few words.")],
  [
    "confirmMoves",
    msg("Confirm each move"),
    msg("A move waits for a second tap. Good on small screens."),
  ],
  [
    "autoQueen",
    msg("Always promote to a queen"),
    msg("No question is asked. Type a move for another piece."),
  ],
  ["followTurn", msg("Follow the turn"), msg("The board turns to the person who is to move.")],
  [
    "tableMode",
    msg("Table mode"),
    msg("For a device lying flat: everything faces its own player."),
  ],
] as const;

function Switches({ of }: { of: typeof LOOKS | typeof PLAYING }) {
  return of.map(([key, label, help]) => (
    <Switch
      key={key}
      label={t(label)}
      help={t(help)}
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
      <h2>{t("This match: {board}", { board: boardTitle(scene.board) })}</h2>
      <SeatFields
        seats={seats}
        scene={scene}
        players={roster.value}
        help={port.helped}
        onChange={(army, seat) => sends(port, { type: "set-seat", army, seat })()}
      />
      {seats.length > 2 && !scene.result && scene.options.victory !== "first-fall" && (
        <>
          <VictoryField options={scene.options} onChange={setOptions} />
          <FallFields options={scene.options} onChange={setOptions} />
          <p class="muted">{t("New rules count from the next move on.")}</p>
        </>
      )}
    </section>
  );
}

/** The preferences, and the open match's seats and rules if the viewer may change them. */
export function Settings({ table }: { table?: Sitting }) {
  return (
    <Page title={t("Settings")} class="settings">
      {table?.state.owner && <MatchSettings {...table} />}
      <section class="card stack">
        <h2>{t(msg("Playing", "heading of settings"))}</h2>
        <PaceField />
        <Switches of={PLAYING} />
      </section>
      <section class="card stack">
        <h2>{t(msg("Looks", "heading of settings"))}</h2>
        <ChoiceField
          label={t(msg("Theme", "light or dark"))}
          options={THEMES}
          value={preferences.theme.value}
          onChange={setter(preferences.theme)}
        />
        <div class="board-theme">
          <Thumbnail board="classic" />
          <ChoiceField
            label={t("Board")}
            options={BOARD_THEMES}
            value={preferences.boardTheme.value}
            onChange={setter(preferences.boardTheme)}
          />
        </div>
        <Switches of={LOOKS} />
        <LanguageField />
      </section>
    </Page>
  );
}
