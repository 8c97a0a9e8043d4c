import type { Hint, Merit, Seat, Term } from "../../bindings";
import { playerName } from "../../words";

const IMPROVEMENTS: Record<Term, string> = {
  material: "leads to a gain of material",
  mobility: "gives your pieces more room",
  centre: "takes more of the centre",
  pawns: "brings your pawns forward",
  threats: "puts pressure on their pieces",
  king: "makes your king safer",
};

function meritWords(merit: Merit, seats: Seat[]): string {
  switch (merit.type) {
    case "mate":
      return merit.moves > 1 ? `mate in ${merit.moves}` : "mate";
    case "winsRace":
      return merit.moves > 1 ? `wins the race in ${merit.moves}` : "wins the race";
    case "fells":
      return `brings ${playerName(seats, merit.army)} down`;
    case "wins":
      return `wins the ${merit.role}${merit.gives ? ` for a ${merit.gives}` : ""}`;
    case "promotes":
      return "promotes a pawn";
    case "stopsMate":
      return "stops a mate";
    case "saves":
      return `saves your ${merit.role}`;
    case "onlyMove":
      return "your only move";
    case "holdsOut":
      return "holds out longest";
    case "escapesCheck":
      return "gets out of check";
    case "trades":
      return `trades the ${merit.role}`;
    case "castles":
      return "tucks your king away";
    case "develops":
      return `brings your ${merit.role} out`;
    case "improves":
      return IMPROVEMENTS[merit.term];
  }
}

/** As in "Hint: try Nxd5 (wins the rook)." */
export const hintWords = ({ san, merit }: Hint, seats: Seat[]) =>
  `Hint: try ${san}${merit ? ` (${meritWords(merit, seats)})` : ""}.`;
