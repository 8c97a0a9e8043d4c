import { Hourglass } from "lucide";
import { useEffect, useReducer } from "preact/hooks";
import type { TableState } from "../../backend/table";
import { Icon } from "../../kit";
import { msg, t } from "../../language";
import { listOf, playerName } from "../../words";
import { youOf } from "./sitting";

const MINUTE_MS = 60_000;

/** What is left of the agreed playing time, to the minute, and then who has yet to move. */
export function PlayingTime({ state }: { state: TableState }) {
  const { playingTime, arrived, scene, seats } = state;
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const running = playingTime?.running ?? false;
  const left = (playingTime?.leftMs ?? 0) - (running ? performance.now() - arrived : 0);
  useEffect(() => {
    const timer = running && left > 0 ? setTimeout(redraw, (left % MINUTE_MS) + 1) : undefined;
    return () => clearTimeout(timer);
  });
  if (!playingTime || scene.result) return null;
  const minutes = Math.max(1, Math.ceil(left / MINUTE_MS));
  const waiting = playingTime.lastRound?.map((army) => playerName(seats, army, youOf(state)));
  const words = waiting
    ? t("In this last round the most points win. Still to move: {names}.", {
        names: listOf(waiting),
      })
    : t("{minutes, plural, one {# minute} other {# minutes}} until the last round", { minutes });
  return (
    <span class="playing-time" role="timer" title={words} aria-label={words}>
      <Icon of={Hourglass} />
      {waiting ? t(msg("Last", "short for “last round”")) : t("{minutes} min", { minutes })}
    </span>
  );
}
