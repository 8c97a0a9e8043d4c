import { signal } from "@preact/signals";
import { msg, t } from "../language";

const NAMES = [
  msg("Gold", "an army’s name"),
  msg("Crimson", "an army’s name"),
  msg("Azure", "an army’s name"),
  msg("Jade", "an army’s name"),
  msg("Violet", "an army’s name"),
  msg("Silver", "an army’s name"),
];

/** The colours that players of other games know. Each is also a class in `theme.css`. */
const LIVERIES = {
  "white-and-black": [msg("White", "an army’s name"), msg("Black", "an army’s name")],
  "four-colours": [
    msg("Red", "an army’s name"),
    msg("Blue", "an army’s name"),
    msg("Yellow", "an army’s name"),
    msg("Green", "an army’s name"),
  ],
};

export type Livery = keyof typeof LIVERIES;

/** Disc, heart, triangle, diamond, star and bars, each within 10 units of the origin. */
const EMBLEMS = [
  "M-8 0a8 8 0 1 0 16 0a8 8 0 1 0-16 0",
  "M0 9C-15-1-7-13.5 0-5C7-13.5 15-1 0 9z",
  "M0-9.5L9.5 7H-9.5z",
  "M0-10L8.5 0L0 10L-8.5 0z",
  "M0-10L2.9-3.4L10-2.7L4.6 2.1L6.2 9.1L0 5.5L-6.2 9.1L-4.6 2.1L-10-2.7L-2.9-3.4z",
  "M-8-7h16v5h-16zM-8 2h16v5h-16z",
];

/** Set while a board is shown in one, so that names match colours. */
export const livery = signal<Livery | undefined>(undefined);

export const armyName = (army: number) =>
  t((livery.value ? LIVERIES[livery.value] : NAMES)[army - 1] ?? msg("Nobody"));

export const emblemPath = (army: number) => EMBLEMS[army - 1] ?? "";

/** An army's colour and shape. It is decoration: the name always stands beside it. */
export function Emblem({ army }: { army: number }) {
  return (
    <svg class={`emblem army-${army}`} viewBox="-18 -18 36 36" aria-hidden="true">
      <circle r="17" />
      <path d={emblemPath(army)} />
    </svg>
  );
}
