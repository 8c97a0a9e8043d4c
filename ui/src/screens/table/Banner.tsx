import { History, House, Settings, SkipForward } from "lucide";
import type { ComponentChildren } from "preact";
import { boardTitle } from "../../backend";
import type { TableState } from "../../backend/table";
import { Button, Emblem, go, goHome, Icon } from "../../kit";
import { fallWords, playerName, resultTitle } from "../../words";
import { soleArmy } from "./sitting";
import type { Telling } from "./telling";
import { turnLine } from "./turnWords";

function turnTitle(state: TableState) {
  const { result, turn } = state.scene;
  if (result) return resultTitle(result, state.seats);
  if (soleArmy(state) === turn) return "Your move";
  return (
    <>
      <bdi class="mover">{playerName(state.seats, turn)}</bdi> to move
    </>
  );
}

interface Saying {
  army: number | undefined;
  title: ComponentChildren;
  line: string;
  /** What a tap on it does. */
  tap?: { label: string; run: () => void; onward?: boolean };
}

function lookingBack({ history, seats }: TableState, ply: number): Omit<Saying, "tap"> {
  const told = history.find((entry) => entry.ply === ply && entry.told.type === "move")?.told;
  const move = told?.type === "move" ? told : undefined;
  const line = move
    ? `${move.round}. ${move.san} by ${playerName(seats, move.army)}.`
    : "The start.";
  return { army: 0, title: "Looking back", line };
}

export function sayingOf(state: TableState, telling: Telling): Saying {
  const { advice, help, round, lookBack, mate } = telling;
  if (lookBack.shown) {
    const tap = { label: "Back to the match", run: lookBack.leave, onward: true };
    return { ...lookingBack(state, lookBack.shown.ply), tap };
  }
  if (mate) {
    const tap = { label: "Play on", run: telling.releaseMate, onward: true };
    const line = fallWords(mate.fall, state.seats);
    return { army: mate.fall.by ?? undefined, title: "Checkmate!", line, tap };
  }
  const { result, turn } = state.scene;
  return {
    army: result ? result.winners[0] : turn,
    title: turnTitle(state),
    line: advice ?? turnLine(state, round, help),
    tap: round && { label: "Replay the round", run: () => lookBack.replayFrom(round.since) },
  };
}

/** It covers the words that it belongs to. */
export function SayingTap({ tap }: Pick<Saying, "tap">) {
  if (!tap) return null;
  return (
    <button
      type="button"
      class="saying-tap"
      aria-label={tap.label}
      title={tap.label}
      onClick={tap.run}
    >
      <Icon of={tap.onward ? SkipForward : History} />
    </button>
  );
}

interface Props {
  state: TableState;
  telling: Telling;
  /** The playing time. */
  time: ComponentChildren;
  /** One more button. */
  tool: ComponentChildren;
}

/** Whose turn it is and what has just happened, or how the match ended. */
export function Banner({ state, telling, time, tool }: Props) {
  const { army, title, line, tap } = sayingOf(state, telling);
  return (
    <header class={`banner army-${army ?? 0}`} data-plies={state.plies}>
      <Button kind="quiet" icon={House} label="Home" onClick={goHome} />
      <span class="board-title">{boardTitle(state.scene.board)}</span>
      <div class="turn">
        {army ? <Emblem army={army} /> : null}
        <div>
          <div class="headline">
            <h1 tabIndex={-1}>{title}</h1>
            {time}
          </div>
          <p class="hint-line">{line}</p>
        </div>
        <SayingTap tap={tap} />
      </div>
      <Button kind="quiet" icon={Settings} label="Settings" onClick={() => go("settings")} />
      {tool}
    </header>
  );
}
