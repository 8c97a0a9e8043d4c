// What players, teams and pieces are called.

import type { Role, Scene, Seat } from "../bindings";
import { nameOf } from "../characters";
import { armyName } from "../kit/armies";
import { isolated } from "../kit/userText";
import { t } from "../language";

function ownName(seats: Seat[], army: number) {
  const seat = seats[army - 1];
  return seat ? isolated(nameOf(seat)).trim() : "";
}

/** A seat's own name, or else its army's colour. `you` is the army of a reader who plays alone. */
export const playerName = (seats: Seat[], army: number, you?: number) =>
  army === you ? t("You") : ownName(seats, army) || armyName(army);

/** Both, as in "Ana (Gold)". */
export function fullName(seats: Seat[], army: number, you?: number) {
  const [name, colour] = [playerName(seats, army, you), armyName(army)];
  return name === colour ? name : t("{name} ({colour})", { name, colour });
}

/** The values of a sentence about a player, which says something else if `who` is `you`. */
export const about = (seats: Seat[], army: number, you?: number) => ({
  who: army === you ? "you" : "other",
  name: playerName(seats, army),
});

/** As in "Team B", in a match that has teams. */
export function teamName(scene: Scene | undefined, army: number): string | undefined {
  const letter = scene?.scores[army - 1]?.team;
  return letter ? t("Team {letter}", { letter }) : undefined;
}

/** A label. A sentence takes the role itself, and selects by it. */
export const roleName = (role: Role) =>
  t(
    "{role, select, king {King} queen {Queen} rook {Rook} bishop {Bishop} knight {Knight} other {Pawn}}",
    { role },
  );

/** As in "Crimson queen". A piece without an army is frozen. */
export function pieceName({ army, role }: { army: number | null; role: Role }): string {
  if (!army)
    return t(
      "{role, select, king {frozen king} queen {frozen queen} rook {frozen rook} bishop {frozen bishop} knight {frozen knight} other {frozen pawn}}",
      { role },
    );
  return t(
    "{role, select, king {{army} king} queen {{army} queen} rook {{army} rook} bishop {{army} bishop} knight {{army} knight} other {{army} pawn}}",
    { role, army: armyName(army) },
  );
}
