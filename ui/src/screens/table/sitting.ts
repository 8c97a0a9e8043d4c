import type { TablePort, TableState } from "../../backend/table";
import type { Command } from "../../bindings";
import { report } from "../../kit";

/** What each part of the Table screen is given. */
export interface Sitting {
  state: TableState;
  port: TablePort;
}

/** A handler that gives a command, and says why if it is refused. */
export const sends = (port: TablePort, command: Command) => () => port.act(command).catch(report);

/** The viewer's armies that are still in the match, beginning with the one to move. */
export function livingArmies({ yours, scene }: TableState): number[] {
  const living = scene.result ? [] : yours.filter((army) => scene.active.includes(army));
  return living.toSorted((one, other) => Number(other === scene.turn) - Number(one === scene.turn));
}

/** The army of the only person at this device, who is then spoken to as "you". */
export function youOf({ yours, history }: TableState): number | undefined {
  if (yours.length < 2) return yours[0];
  // Someone who has taken over an army has left another behind.
  const left = history.flatMap(({ told }) => (told.type === "takeOver" ? [told.from] : []));
  const [army, another] = yours.filter((it) => !left.includes(it));
  return another ? undefined : army;
}

/** Whether someone at this device has won the match. */
export const isWonHere = ({ scene, yours }: TableState) =>
  yours.some((army) => scene.result?.winners.includes(army));

/** Whether the match has a winner, who is not at this device. */
export const isLostHere = (state: TableState) =>
  Boolean(state.scene.result?.winners.length) && !isWonHere(state);

/** The seat at which an army's person began the match, which differs after a takeover. */
export const firstSeat = ({ history }: TableState, army: number) =>
  history.reduceRight(
    (seat, { told }) => (told.type === "takeOver" && told.army === seat ? told.from : seat),
    army,
  );

/** Whether anything is on the clock, so that the match can be paused as a whole. */
export const isTimed = ({ clock, playingTime }: TableState) => Boolean(clock ?? playingTime);

const isAi = ({ seats }: TableState, army: number) => Boolean(seats[army - 1]?.level);

export const aisPlay = (state: TableState) =>
  !state.scene.result && state.scene.active.some((army) => isAi(state, army));

export const onlyAisPlay = (state: TableState) =>
  !state.scene.result && state.scene.active.every((army) => isAi(state, army));

/** The AI is to move, and waits for Resume or Step. */
export const aiWaits = (state: TableState) =>
  state.pauses.ai && !state.pauses.stepping && isAi(state, state.scene.turn);
