// The one line that says what matters now, in the banner and on the mover's plate.

import type { TableState } from "../../backend/table";
import type { Help } from "../../bindings";
import { listOf, playerName, resultWords } from "../../words";
import { leadWords, raceWarning, targetOf } from "./points";
import { elsewhereWords, fallenWords, looseWords, lossWords, type Round } from "./recap";
import { aiWaits } from "./sitting";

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

/** What the mover must not miss: a check, the end of a race, losses, a fall, a piece in danger. */
export function concerns(state: TableState, round?: Round, help?: Help): string {
  const { scene, seats, canMove } = state;
  const check = checkWords(state);
  const decider = raceWarning(scene, seats);
  return [
    ...(check ? [check] : []),
    ...(decider ? [decider] : []),
    ...(round ? lossWords(round, scene.turn, seats) : []),
    ...(round && !check ? fallenWords(round, scene.turn, seats) : []),
    ...(canMove && !check ? looseWords(help, scene.pieces) : []),
  ].join(" ");
}

export function turnLine(state: TableState, round?: Round, help?: Help): string {
  const { scene, seats, pauses, canMove, thinking, clock, plies } = state;
  if (scene.result) return resultWords(scene.result, scene, seats);
  if (pauses.whole) return "The match is paused, and so is every clock.";
  if (state.awaitsChoice) return "Only AIs are left. They wait for the last person to choose.";
  if (aiWaits(state)) return "The AI is paused.";
  const concern = concerns(state, round, help);
  if (concern) return concern;
  if (state.playingTime?.lastRound) return `Last round! ${leadWords(scene, seats)}`;
  const elsewhere = round && elsewhereWords(round, seats);
  const racing = targetOf(scene) && scene.leaders.length > 0 && plies > 0;
  if (elsewhere || racing)
    return [elsewhere, racing && leadWords(scene, seats)].filter(Boolean).join(" ");
  if (thinking) return "The AI is thinking…";
  if (!canMove) return `Waiting for ${playerName(seats, scene.turn)}.`;
  if (clock && plies === 0) return "The clocks start with the first move.";
  if (round && round.since > 0 && seats.length > 2)
    return "Nothing was taken since your last move.";
  if (targetOf(scene)) return `Captures score points. The first to ${targetOf(scene)} wins.`;
  return "Pick a piece, then where it goes.";
}
