import { useMemo } from "preact/hooks";
import type { Taken } from "../../bindings";
import { PieceIcon } from "../../board";
import { armyName } from "../../kit";
import { listOf } from "../../words";

/** The pieces that an army has taken. They overlap more as the room runs out. */
export function Captured({ taken = [] }: { taken?: Taken[] }) {
  const names = taken.map(({ role, army }) => `${army ? armyName(army) : "frozen"} ${role}`);
  // Every view brings a new list, and few bring a new capture.
  return useMemo(() => {
    if (taken.length === 0) return <span class="captured" />;
    return (
      <span class="captured" role="img" aria-label={`Captured: ${listOf(names)}`}>
        {taken.map(({ role, army }, order) => (
          <span key={order}>
            <PieceIcon role={role} army={army} />
          </span>
        ))}
      </span>
    );
  }, [names.join()]);
}
