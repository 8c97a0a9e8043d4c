import "./ladder.css";
import { PORTRAITS } from "./characters";

/** A character's emblem. It is decoration: the name always stands beside it. */
export function Badge({ name = "" }: { name?: string }) {
  const portrait = PORTRAITS[name];
  if (!portrait) return null;
  return (
    <svg class="character-badge" viewBox="-5 -5 34 34" aria-hidden="true">
      <rect x="-5" y="-5" width="34" height="34" rx="10" fill={portrait.colour} />
      <path d={portrait.drawing} />
    </svg>
  );
}
