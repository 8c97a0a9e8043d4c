// Moves as they are read aloud.

import type { Role } from "../bindings";
import { t } from "../language";
import { roleName } from "./names";

const ROLES: Partial<Record<string, Role>> = {
  K: "king",
  Q: "queen",
  R: "rook",
  B: "bishop",
  N: "knight",
};

const SAN = /^([KQRBN])?(.*?)(x)?([a-p]\d+)(?:=([QRBN]))?[+#]?$/;

function spokenSteps(san: string): string[] {
  if (san.startsWith("O-O-O")) return [t("Castles on the queen’s side")];
  if (san.startsWith("O-O")) return [t("Castles on the king’s side")];
  const [, letter = "", from, takes, square, promotion = ""] = SAN.exec(san) ?? [];
  if (!square) return [san];
  const [piece, role] = [roleName(ROLES[letter] ?? "pawn"), ROLES[promotion]];
  const step = from
    ? t(takes ? "{piece} from {from} takes on {square}" : "{piece} from {from} to {square}", {
        piece,
        from,
        square,
      })
    : t(takes ? "{piece} takes on {square}" : "{piece} to {square}", { piece, square });
  if (!role) return [step];
  return [
    step,
    t(
      "{role, select, rook {becomes a rook} bishop {becomes a bishop} knight {becomes a knight} other {becomes a queen}}",
      { role },
    ),
  ];
}

/** Algebraic notation as it is read aloud. */
export function spokenMove(san: string): string {
  const move = spokenSteps(san).join(", ");
  if (san.endsWith("#")) return t("{move}, checkmate", { move });
  return san.endsWith("+") ? t("{move}, check", { move }) : move;
}
