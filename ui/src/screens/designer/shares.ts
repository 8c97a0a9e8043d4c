// What a run of trial matches says of a design.

import type { Trial } from "../../bindings";

/** The standard deviations on each side of a 95% interval. */
const SURENESS = 1.96;
/** A seat that wins more than this many times its share has the better of a design. */
const UNFAIR = 1.4;

export interface Share {
  share: number;
  least: number;
  most: number;
}

/** With Wilson's interval, which holds for small counts too. */
export function shareOf(count: number, of: number): Share {
  if (of === 0) return { share: 0, least: 0, most: 1 };
  const [share, padding] = [count / of, SURENESS ** 2 / of];
  const middle = (share + padding / 2) / (1 + padding);
  const reach = (SURENESS * Math.sqrt((share * (1 - share) + padding / 4) / of)) / (1 + padding);
  return { share, least: Math.max(0, middle - reach), most: Math.min(1, middle + reach) };
}

export interface Summary {
  /** Each army's wins, of all matches. */
  wins: Share[];
  draws: Share;
  /** The median. */
  rounds: number;
  /** The army that surely has the better of it. */
  favoured?: number;
  /** No army has won too many of the matches that had a winner. */
  looksFair: boolean;
}

export function summaryOf(trials: Trial[], armies: number): Summary {
  const won = trials.filter(({ winners }) => winners.length > 0);
  const counts = Array.from(
    { length: armies },
    (_, index) => won.filter(({ winners }) => winners.includes(index + 1)).length,
  );
  const ofWon = counts.map((count) => shareOf(count, won.length));
  const favoured = ofWon.findIndex(
    ({ share, least }) => share > UNFAIR / armies && least > 1 / armies,
  );
  const rounds = trials.map((trial) => trial.rounds).sort((one, other) => one - other);
  return {
    wins: counts.map((count) => shareOf(count, trials.length)),
    draws: shareOf(trials.length - won.length, trials.length),
    rounds: rounds[Math.floor(rounds.length / 2)] ?? 0,
    favoured: favoured >= 0 ? favoured + 1 : undefined,
    looksFair:
      won.length * 2 >= trials.length && ofWon.every(({ share }) => share <= UNFAIR / armies),
  };
}
