import { useMemo } from "preact/hooks";
import type { Taken } from "../../bindings";
import { PieceIcon } from "../../board";
import { livery } from "../../kit/armies";
import { language, t } from "../../language";
import { listOf, pieceName } from "../../words";

/** The pieces that an army has taken. They overlap more as the room runs out. */
export function Captured({ taken = [] }: { taken?: Taken[] }) {
  const kinds = taken.map(({ role, army }) => `${army} ${role}`);
  // Every view brings a new list, and few bring a new capture.
  return useMemo(() => {
    if (taken.length === 0) return <span class="captured" />;
    return (
      <span
        class="captured"
        role="img"
        aria-label={t("Captured: {pieces}", { pieces: listOf(taken.map(pieceName)) })}
      >
        {taken.map(({ role, army }, order) => (
          <span key={order}>
            <PieceIcon role={role} army={army} />
          </span>
        ))}
      </span>
    );
  }, [kinds.join(), language(), livery.value]);
}
