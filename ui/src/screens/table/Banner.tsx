import { History, House, Settings, SkipForward, Trophy } from "lucide";
import type { ComponentChildren } from "preact";
import { boardTitle } from "../../backend";
import type { TableState } from "../../backend/table";
import { Button, Emblem, go, goHome, Icon } from "../../kit";
import { rich, t } from "../../language";
import { fallWords, playerName, resultTitle } from "../../words";
import { isWonHere, youOf } from "./sitting";
import type { Telling } from "./telling";
import { playedWords, turnLine } from "./turnWords";
import { useFit } from "./useFit";

function turnTitle(state: TableState) {
  const [{ result, turn }, you] = [state.scene, youOf(state)];
  if (result) return resultTitle(result, state.seats, you);
  if (you === turn) return t("Your move");
  return rich(
    "<mover>{name}</mover> to move",
    { name: playerName(state.seats, turn) },
    { mover: (name) => <bdi class="mover">{name}</bdi> },
  );
}

interface Saying {
  army: number | undefined;
  title: ComponentChildren;
  line: string;
  /** What a tap on it does. */
  tap?: { label: string; run: () => void; onward?: boolean };
}

function lookingBack(state: TableState, ply: number): Omit<Saying, "tap"> {
  const line = playedWords(state, ply) ?? t("This is where the match began.");
  return { army: 0, title: t("Looking back"), line };
}

export function sayingOf(state: TableState, telling: Telling): Saying {
  const { advice, help, round, lookBack, mate } = telling;
  if (lookBack.shown) {
    const tap = { label: t("Back to the match"), run: lookBack.leave, onward: true };
    return { ...lookingBack(state, lookBack.shown.ply), tap };
  }
  if (mate) {
    const tap = { label: t("Play on"), run: telling.releaseMate, onward: true };
    const line = fallWords(mate.fall, state.seats, youOf(state));
    return { army: mate.fall.by ?? undefined, title: t("Checkmate!"), line, tap };
  }
  const { result, turn } = state.scene;
  return {
    army: result
      ? (result.winners.find((army) => state.yours.includes(army)) ?? result.winners[0])
      : turn,
    title: turnTitle(state),
    line: advice ?? turnLine(state, round, help),
    tap: round && {
      label: t("Show what the others played"),
      run: () => lookBack.replayFrom(round.since),
    },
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
  const box = useFit<HTMLDivElement>("h1, .hint-line");
  const isWon = isWonHere(state) && !telling.mate && !telling.lookBack.shown;
  return (
    <header class={`banner army-${army ?? 0}`} data-plies={state.plies}>
      <Button kind="quiet" icon={House} label={t("Home")} onClick={goHome} />
      <span class="board-title">{boardTitle(state.scene.board)}</span>
      <div ref={box} class={isWon ? "turn won" : "turn"}>
        {isWon ? <Icon of={Trophy} /> : army ? <Emblem army={army} /> : null}
        <div>
          <div class="headline">
            <h1 tabIndex={-1}>{title}</h1>
            {time}
          </div>
          <p class="hint-line">{line}</p>
        </div>
        <SayingTap tap={tap} />
      </div>
      <Button kind="quiet" icon={Settings} label={t("Settings")} onClick={() => go("settings")} />
      {tool}
    </header>
  );
}
