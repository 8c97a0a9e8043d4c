import "./setup.css";
import { Crown, Flag, Handshake, type IconNode, Zap } from "lucide";
import { useId } from "preact/hooks";
import type { BoardInfo, Lengths, Options, Victory } from "../../bindings";
import { USUAL_OPTIONS } from "../../bindings/rules";
import { Icon } from "../../kit";
import { type Message, msg, t } from "../../language";
import { preferences } from "../../preferences";
import { lengthWords, PERSON_SECONDS } from "./length";

const GOALS: [Victory, IconNode, keyof Lengths][] = [
  ["first-fall", Handshake, "firstFall"],
  ["points", Flag, "race"],
  ["last-standing", Crown, "lastStanding"],
  ["first-mate", Zap, "firstMate"],
];

export const GOAL_NAMES: Record<Victory, Message> = {
  "first-fall": msg("Teams"),
  points: msg("Race"),
  "last-standing": msg("Conquest"),
  "first-mate": msg("First mate"),
};

export function goalWords(victory: Victory, { target = USUAL_OPTIONS.target }: Options): string {
  if (victory === "points")
    return t("First to {target, plural, one {# point} other {# points}}", { target });
  if (victory === "first-fall") return t("A team loses when either of its armies is out");
  return t(victory === "first-mate" ? "One checkmate wins" : "Last army standing");
}

interface Props {
  board: BoardInfo;
  options: Options;
  /** How many of the seats are people's, who take longer. */
  people: number;
  onChange: (victory: Victory) => void;
}

/** The kinds of multiplayer match, and how long each takes on this board. */
export function GoalPicker({ board, options, people, onChange }: Props) {
  const name = useId();
  const { lengths } = board;
  // It keeps its place, so that the number of players does not move away under a finger.
  if (board.armies === 2) {
    return (
      <div class="goals duel">
        <Icon of={Crown} />
        <b>{t("A duel")}</b>
        <span class="muted">
          {t("Checkmate the other king. Races and conquests need three players.")}
        </span>
      </div>
    );
  }
  const goals = GOALS.filter(([victory]) => victory !== "first-fall" || lengths?.firstFall);
  // Four tiles take two rows in the same space, and leave their words to the line below.
  const isCompact = goals.length === GOALS.length;
  return (
    <div class={isCompact ? "goals compact" : "goals"}>
      <div class="tiles" role="radiogroup" aria-label={t("Kind of match")}>
        {goals.map(([victory, icon, measure]) => {
          const isUsual = victory !== "points" || options.target === USUAL_OPTIONS.target;
          const measured = isUsual && lengths?.[measure];
          const length =
            measured && lengthWords(measured, people / board.armies, preferences.pace.value);
          const chosen = victory === options.victory;
          return (
            <label key={victory} class={chosen ? "chosen" : undefined}>
              <input
                type="radio"
                class="cover"
                name={name}
                checked={chosen}
                onChange={() => onChange(victory)}
              />
              <b>
                <Icon of={icon} />
                {t(GOAL_NAMES[victory])}
              </b>
              {!isCompact && <span>{goalWords(victory, options)}</span>}
              {length && <span class="length">{length.time}</span>}
              {length && !isCompact && <span class="muted">{length.rounds}</span>}
            </label>
          );
        })}
      </div>
      <p class="muted">
        {isCompact
          ? goalWords(options.victory, options)
          : lengths &&
            t("If each person takes {seconds} seconds a move.", { seconds: PERSON_SECONDS })}
      </p>
    </div>
  );
}
