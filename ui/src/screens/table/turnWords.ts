// The one line that says what matters now, in the banner and on the mover's plate.

import type { TableState } from "../../backend/table";
import type { Help } from "../../bindings";
import { t } from "../../language";
import { shownMove } from "../../language/moves";
import { about, listOf, playerName, resultWords } from "../../words";
import { leadWords, raceWarning, targetOf } from "./points";
import { elsewhereWords, fallenWords, looseWords, lossWords, type Round } from "./recap";
import { aiWaits, youOf } from "./sitting";

/** The move at a ply, and who played it. */
export function playedWords(state: TableState, ply: number): string | undefined {
  const told = state.history.find((entry) => entry.ply === ply && entry.told.type === "move")?.told;
  if (told?.type !== "move") return undefined;
  return t(
    "{who, select, you {Move {round}: you played {move}.} other {Move {round}: {name} played {move}.}}",
    {
      ...about(state.seats, told.army, youOf(state)),
      round: told.round,
      move: shownMove(told.san),
    },
  );
}

function attackWords({ scene }: TableState, attackers: string[]): string {
  const piece = scene.pieces.find(({ cell }) => cell === attackers[0]);
  if (!piece || attackers.length > 1)
    return t("Check from {squares}.", { squares: listOf(attackers) });
  return t(
    "{role, select, king {Check from the king on {square}.} queen {Check from the queen on {square}.} rook {Check from the rook on {square}.} bishop {Check from the bishop on {square}.} knight {Check from the knight on {square}.} other {Check from the pawn on {square}.}}",
    { role: piece.role, square: piece.cell },
  );
}

function checkWords(state: TableState): string | undefined {
  const { scene, seats, canMove } = state;
  const player = (army: number) => about(seats, army, youOf(state));
  const prey = scene.checks.find((check) => check.capturable);
  const own = scene.checks.find((check) => check.army === scene.turn);
  const doomed = scene.checks.find((check) => check.mated);
  if (prey) {
    const chance = t(
      "{who, select, you {Your king can be captured now.} other {{name}’s king can be captured now.}}",
      player(prey.army),
    );
    return own ? `${t("Check!")} ${chance}` : chance;
  }
  if (own)
    return [attackWords(state, own.attackers), ...(canMove ? [t("Save your king.")] : [])].join(
      " ",
    );
  return (
    doomed &&
    t(
      "{who, select, you {You will be checkmated on your turn, unless something changes.} other {{name} will be checkmated on their turn, unless something changes.}}",
      player(doomed.army),
    )
  );
}

/** What the mover must not miss: a check, the end of a race, losses, a fall, a piece in danger. */
export function concerns(state: TableState, round?: Round, help?: Help): string {
  const { scene, seats, canMove } = state;
  const check = checkWords(state);
  const decider = raceWarning(state);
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
  if (scene.result) return resultWords(scene.result, scene, seats, youOf(state));
  if (pauses.whole) return t("The match is paused, and so is every clock.");
  if (state.awaitsChoice) return t("Only AIs are left. They wait while you choose what to do.");
  if (aiWaits(state)) return t("The AI is paused.");
  const concern = concerns(state, round, help);
  if (concern) return concern;
  if (state.playingTime?.lastRound) return `${t("Last round!")} ${leadWords(state)}`;
  const elsewhere = round && elsewhereWords(round, seats);
  const racing = targetOf(scene) && scene.leaders.length > 0 && plies > 0;
  if (elsewhere || racing) return [elsewhere, racing && leadWords(state)].filter(Boolean).join(" ");
  if (thinking) return t("Thinking…");
  if (!canMove) return t("Waiting for {names}.", { names: playerName(seats, scene.turn) });
  if (clock && plies === 0) return t("The clocks start with the first move.");
  if (round && round.since > 0 && seats.length > 2)
    return t("Nothing was taken since your last move.");
  const target = targetOf(scene);
  if (target)
    return t("The first to {target, plural, one {# point} other {# points}} wins.", { target });
  return t("Pick a piece, then where it goes.");
}
