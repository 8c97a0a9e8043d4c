import type { PieceView, Role } from "../bindings";
import { emblemPath } from "../kit/armies";
import artwork from "./pieces.svg?raw";

const symbols = new DOMParser().parseFromString(artwork, "image/svg+xml").documentElement;
symbols.setAttribute("class", "spoken");
symbols.setAttribute("aria-hidden", "true");
document.body.append(symbols);

const EMBLEM_PLACES: Partial<Record<Role, string>> = {
  pawn: "translate(0 .25) scale(.0105)",
  knight: "translate(.06 .195) scale(.0105)",
  bishop: "translate(0 .22) scale(.0088)",
  rook: "translate(0 .12) scale(.012)",
};

/** A piece one unit wide, centred on the origin. It takes its colours from an `army-N` class. */
export function PieceArt({ role, army }: Pick<PieceView, "role" | "army">) {
  const place = EMBLEM_PLACES[role] ?? "translate(0 .185) scale(.012)";
  return (
    <>
      <use class="art" href={`#${role}`} x="-.5" y="-.5" width="1" height="1" />
      {army !== null && <path class="badge" d={emblemPath(army)} transform={place} />}
    </>
  );
}

/** A piece outside the board, as in the promotion chooser. */
export function PieceIcon(piece: Pick<PieceView, "role" | "army">) {
  return (
    <svg class={`piece-icon army-${piece.army ?? 0}`} viewBox="-.5 -.5 1 1" aria-hidden="true">
      <PieceArt {...piece} />
    </svg>
  );
}
