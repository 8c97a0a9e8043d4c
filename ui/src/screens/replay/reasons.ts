// A review's verdicts in words.

import type { Reproach, Role, Seat, Slip, Term } from "../../bindings";
import { playerName } from "../../words";

export const SLIPS: Record<Slip, { sign: string; words: string; plural: string }> = {
  inaccuracy: { sign: "?!", words: "an inaccuracy", plural: "Inaccuracies" },
  mistake: { sign: "?", words: "a mistake", plural: "Mistakes" },
  blunder: { sign: "??", words: "a blunder", plural: "Blunders" },
};

const WEAKNESSES: Record<Term, string> = {
  material: "gives up material",
  mobility: "leaves the pieces less room",
  centre: "gives up ground in the centre",
  pawns: "leaves the pawns worse placed",
  threats: "leaves pieces open to attack",
  king: "leaves the king less safe",
};

const piece = (role: Role) => (role === "pawn" ? "a pawn" : `the ${role}`);

/** What a move does wrong, as in "loses the bishop to Qxd1". */
export function flawWords({ flaw, line }: Pick<Reproach, "flaw" | "line">, seats: Seat[]): string {
  const replyWords = (index: number) => {
    const { army = 0, san = "" } = line.steps[index] ?? {};
    return seats.length === 2 ? san : `${playerName(seats, army)}’s ${san}`;
  };
  switch (flaw.type) {
    case "allowsMate":
      return `allows mate in ${flaw.moves}`;
    case "missesMate":
      return `misses mate in ${flaw.moves}`;
    case "allowsRaceWin":
      return "lets a rival win the race";
    case "missesRaceWin":
      return "misses a way to win the race";
    case "loses": {
      const price = flaw.gets ? ` for a ${flaw.gets}` : "";
      return `loses ${piece(flaw.role)} to ${replyWords(flaw.reply)}${price}`;
    }
    case "allowsPromotion":
      return `lets a pawn through, with ${replyWords(flaw.reply)}`;
    case "missesWin":
      return `misses the chance to win ${piece(flaw.role)}`;
    case "missesFall":
      return `misses the chance to bring down ${playerName(seats, flaw.army)}`;
    case "allowsDraw":
      return "allows a draw";
    case "weakens":
      return WEAKNESSES[flaw.term];
  }
}

export const playedSan = ({ line }: Reproach) => line.steps[0]?.san ?? "";
export const betterSan = ({ better }: Reproach) => better.steps[0]?.san ?? "";

/** As in "Nf6 is a blunder: it allows mate in 1." */
export const reproachWords = (reproach: Reproach, seats: Seat[]) =>
  `${playedSan(reproach)} is ${SLIPS[reproach.slip].words}: it ${flawWords(reproach, seats)}.`;
