import { House, Settings } from "lucide";
import { boardTitle } from "../../backend";
import type { TableState } from "../../backend/table";
import { Button, Emblem, go, goHome } from "../../kit";
import { fullName, listOf, playerName, resultTitle, resultWords } from "../../words";
import { leadWords, targetOf } from "./points";
import { aiWaits, soleArmy } from "./sitting";

function checkWords({ scene, seats, canMove }: TableState): string | undefined {
  const name = (army: number) => playerName(seats, army);
  const prey = scene.checks.find((check) => check.capturable);
  const own = scene.checks.find((check) => check.army === scene.turn);
  const doomed = scene.checks.find((check) => check.mated);
  if (prey) return `${own ? "Check! But " : ""}${name(prey.army)}’s king can be captured now.`;
  if (own) {
    const attackers = scene.pieces.filter(({ cell }) => own.attackers.includes(cell));
    const from = listOf(attackers.map(({ role, cell }) => `the ${role} on ${cell}`));
    return `Check from ${from}.${canMove ? " Save your king." : ""}`;
  }
  return doomed && `${name(doomed.army)} will be mated on its turn, unless something changes.`;
}

function hintLine(state: TableState): string {
  const { scene, seats, pauses, canMove, thinking, clock, plies } = state;
  if (scene.result) return resultWords(scene.result, scene, seats);
  if (pauses.whole) return "The match is paused, and so is every clock.";
  if (aiWaits(state)) return "The AI is paused.";
  const danger = checkWords(state);
  if (danger) return danger;
  if (state.playingTime?.lastRound) return `Last round! ${leadWords(scene, seats)}`;
  if (targetOf(scene) && scene.leaders.length > 0 && plies > 0) return leadWords(scene, seats);
  if (thinking) return "The AI is thinking…";
  if (!canMove) return `Waiting for ${playerName(seats, scene.turn)}.`;
  if (clock && plies === 0) return "The clocks start with the first move.";
  if (targetOf(scene)) return `Captures score points. The first to ${targetOf(scene)} wins.`;
  return "Pick a piece, then where it goes.";
}

/** Beyond this the army's colour is left to the banner's own, so that the name fits. */
const FULL_NAME_LETTERS = 13;

function bannerTitle(state: TableState) {
  const { result, turn } = state.scene;
  if (result) return resultTitle(result, state.seats);
  if (soleArmy(state) === turn) return "Your move";
  const full = fullName(state.seats, turn);
  const name = full.length > FULL_NAME_LETTERS ? playerName(state.seats, turn) : full;
  return (
    <>
      <bdi class="mover">{name}</bdi> to move
    </>
  );
}

/** Whose turn it is and what to do about it, or how the match ended. */
export function Banner({ state, advice }: { state: TableState; advice?: string }) {
  const { result, turn } = state.scene;
  const army = result ? result.winners[0] : turn;
  return (
    <header class={`banner army-${army ?? 0}`}>
      <Button kind="quiet" icon={House} label="Home" onClick={goHome} />
      <span class="board-title">{boardTitle(state.scene.board)}</span>
      <div class="turn">
        {army && <Emblem army={army} />}
        <div>
          <h1 tabIndex={-1}>{bannerTitle(state)}</h1>
          <p class="hint-line">{advice ?? hintLine(state)}</p>
        </div>
      </div>
      <Button kind="quiet" icon={Settings} label="Settings" onClick={() => go("settings")} />
    </header>
  );
}
