import "./openings.css";
import type { Opening } from "./names";

export function OpeningName({ opening }: { opening: Opening | undefined }) {
  if (!opening) return null;
  return (
    <span class="opening" lang="en" title={opening.name}>
      <b>{opening.eco}</b> {opening.name}
    </span>
  );
}
