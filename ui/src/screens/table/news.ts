import type { TableState } from "../../backend/table";
import type { Sound } from "../../bindings";
import { t } from "../../language";
import { fullName, toldWords } from "../../words";
import { isWonHere, youOf } from "./sitting";

/** What to say and play as one state follows another. */
export interface News {
  sentences: string[];
  sounds: Sound[];
}

/** More than this at once is a jump, such as a long Redo, and only its end is told. */
const MOST_TOLD = 12;

function soundOf(state: TableState, fell: boolean): Sound {
  const { scene } = state;
  // A win is followed by a cheer of its own.
  if (scene.result) return isWonHere(state) ? "capture" : "end";
  const last = scene.lastMoves.at(-1);
  if (
    scene.checks.some(
      ({ army, attackers }) => army === scene.turn || attackers.includes(last?.to ?? ""),
    )
  ) {
    return "check";
  }
  return fell || last?.captured ? "capture" : "move";
}

export function newsBetween(before: TableState, now: TableState): News {
  const news: News = { sentences: [], sounds: [] };
  if (before.turnId === now.turnId) {
    const called = now.playingTime?.lastRound && !before.playingTime?.lastRound;
    return called
      ? { sentences: [toldWords({ type: "lastRound" }, now.seats)], sounds: ["check"] }
      : news;
  }
  const added = now.history.slice(before.history.length).slice(-MOST_TOLD);
  const [{ turn, result }, you] = [now.scene, youOf(now)];
  news.sentences = added.map(({ told }) => toldWords(told, now.seats, you));
  if (added.length === 0) news.sentences.push(t("The move is taken back."));
  const fell = added.some(({ told }) => told.type === "fall");
  news.sounds.push(added.length === 0 ? "move" : soundOf(now, fell));
  if (!result && now.yours.includes(turn)) {
    news.sentences.push(
      turn === you ? t("Your move.") : t("{name} to move.", { name: fullName(now.seats, turn) }),
    );
    if (!now.yours.includes(before.scene.turn)) news.sounds.push("your-turn");
  }
  return news;
}
