import "./plate.css";
import { Lightbulb, Undo2 } from "lucide";
import type { TableState } from "../../backend/table";
import { Face } from "../../characters/Face";
import { armyName, Button, Emblem } from "../../kit";
import { msg, t } from "../../language";
import { playerName, REASONS, teamName } from "../../words";
import { SayingTap, sayingOf } from "./Banner";
import { Captured } from "./Captured";
import { Clock } from "./Clock";
import { progressOf } from "./points";
import { Points } from "./Score";
import { type Sitting, youOf } from "./sitting";
import type { Telling } from "./telling";
import { concerns } from "./turnWords";

function status({ scene, thinking, yours, playingTime }: TableState, army: number): string {
  const fall = scene.falls.find((fall) => fall.army === army);
  if (scene.result?.winners.includes(army)) return t("Winner");
  if (fall) return t(REASONS[fall.reason]);
  if (scene.result) return scene.result.winners.length === 0 ? t(msg("Draw", "result")) : "";
  if (scene.checks.some((check) => check.army === army)) return t("Check!");
  if (scene.race?.aboutToWin.includes(army)) return t("About to win!");
  if (thinking === army) return t("Thinking…");
  if (playingTime?.lastRound?.includes(army))
    return t(scene.turn === army ? "Last move!" : "Last round");
  if (scene.turn !== army) return teamName(scene, army) ?? "";
  return t(yours.includes(army) ? "Your move" : "To move");
}

interface Props extends Sitting {
  army: number;
  telling: Telling;
  onHint: () => void;
}

/** In table mode, all that one player needs, at their own seat. */
export function Plate({ state, port, army, telling, onHint }: Props) {
  const { scene, seats, yours } = state;
  const { advice, lookBack, mate, round, help } = telling;
  const toMove = scene.turn === army && !scene.result;
  const person = yours.includes(army);
  const shared = lookBack.shown ?? mate;
  const saying = shared || toMove ? sayingOf(state, telling) : undefined;
  const news = shared ? saying?.line : toMove && person && (advice ?? concerns(state, round, help));
  const progress = progressOf(scene, army);
  return (
    <div class={`plate army-${army}${toMove ? " to-move" : ""}`} data-plate={army}>
      {person && state.owner && (
        <Button
          kind="quiet"
          icon={Undo2}
          label={t(lookBack.shown ? "Undo to here, at {army}’s seat" : "Undo, at {army}’s seat", {
            army: armyName(army),
          })}
          disabled={!state.canUndo}
          onClick={lookBack.undo}
        />
      )}
      <div class="plate-words">
        <span class="line">
          <Emblem army={army} />
          <Face seat={seats[army - 1]} />
          <bdi class="name">{playerName(seats, army, youOf(state))}</bdi>
          <Captured taken={scene.scores[army - 1]?.taken} />
        </span>
        <span class={news ? "status news" : "status"}>{news || status(state, army)}</span>
        <SayingTap tap={saying?.tap} />
      </div>
      <span class="figures">
        <Clock state={state} army={army} />
        <Points scene={scene} army={army} />
      </span>
      {person && port.hint && (
        <Button
          kind="quiet"
          icon={Lightbulb}
          label={t("Hint for {army}", { army: armyName(army) })}
          disabled={!toMove || !state.canMove}
          onClick={onHint}
        />
      )}
      {progress !== undefined && <span class="run" style={{ "--share": `${100 * progress}%` }} />}
    </div>
  );
}
