import type { Taken } from "../../bindings";
import { PieceIcon } from "../../board";
import { armyName } from "../../kit";
import { listOf } from "../../words";

/** The pieces that an army has taken. They overlap more as the room runs out. */
export function Captured({ taken = [] }: { taken?: Taken[] }) {
  if (taken.length === 0) return <span class="captured" />;
  const names = taken.map(({ role, army }) => `${army ? armyName(army) : "frozen"} ${role}`);
  return (
    <span class="captured" role="img" aria-label={`Captured: ${listOf(names)}`}>
      {taken.map((piece, order) => (
        <span key={order}>
          <PieceIcon {...piece} />
        </span>
      ))}
    </span>
  );
}
