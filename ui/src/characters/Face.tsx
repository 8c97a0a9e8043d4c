import "./face.css";
import type { Seat } from "../bindings";
import { type CharacterId, characterOf } from ".";
import artwork from "./faces.svg?raw";

const drawings = new DOMParser().parseFromString(artwork, "image/svg+xml").documentElement;
drawings.setAttribute("class", "spoken");
drawings.setAttribute("aria-hidden", "true");
document.body.append(drawings);

// The features are drawn round the point between the eyes.

const OPEN_EYES = (
  <>
    <path
      class="dark"
      d="M-9.6 0a2.6 3.3 0 1 0 5.2 0 2.6 3.3 0 1 0-5.2 0M4.4 0a2.6 3.3 0 1 0 5.2 0 2.6 3.3 0 1 0-5.2 0"
    />
    <path class="glint" d="M-7.8-1.3h0M6.2-1.3h0" />
  </>
);

const withBrows = (brows: string) => (
  <>
    {OPEN_EYES}
    <path d={brows} />
  </>
);

const EYES = {
  round: OPEN_EYES,
  keen: withBrows("M-11-6l7 2.5M11-6l-7 2.5"),
  worried: withBrows("M-10.5-5l5.5-2.5M10.5-5l-5.5-2.5"),
  sleepy: (
    <>
      <path class="dark" d="M-9.7-1a2.7 3.6 0 0 0 5.4 0zM4.3-1a2.7 3.6 0 0 0 5.4 0z" />
      <path d="M-10.8-1h7M3.8-1h7" />
    </>
  ),
  laughing: <path d="M-10 1q3-5 6 0M4 1q3-5 6 0" />,
  shut: <path d="M-10-.5q3 4 6 0M4-.5q3 4 6 0" />,
};

const MOUTHS = {
  smile: <path d="M-4 6q4 4.5 8 0" />,
  small: <path d="M-2.5 6.5q2.5 2.2 5 0" />,
  smirk: <path d="M-3 7.5q4.5 2 7.5-2" />,
  grin: <path class="open" d="M-4.5 5.5h9a4.5 5 0 0 1-9 0z" />,
  teeth: <path class="teeth" d="M-5 7.5q5 2.5 10 0M-2.2 8.8v3.7h4.4V8.8" />,
  gasp: <ellipse class="open" cy="8" rx="2.2" ry="2.7" />,
  none: null,
};

type Expression = [eyes: keyof typeof EYES, mouth: keyof typeof MOUTHS];

const MOODS = {
  glad: ["laughing", "grin"],
  startled: ["worried", "gasp"],
  /** It takes a loss well: nobody should be sorry to have won. */
  beaten: ["shut", "small"],
} satisfies Record<string, Expression>;

export type Mood = keyof typeof MOODS;

interface Look {
  backdrop: string;
  /** Where the features stand in its drawing. */
  at: [x: number, y: number, scale: number];
  usual: Expression;
}

const LOOKS: Record<CharacterId, Look> = {
  dewdrop: { backdrop: "#e2f5d9", at: [32, 36, 1], usual: ["round", "smile"] },
  snail: { backdrop: "#d8efc8", at: [20.5, 35, 0.85], usual: ["sleepy", "smile"] },
  puddle: { backdrop: "#fff0b8", at: [32, 38, 1], usual: ["round", "grin"] },
  moth: { backdrop: "#37406b", at: [32, 34, 0.95], usual: ["round", "small"] },
  button: { backdrop: "#fdeccf", at: [32, 33, 1], usual: ["round", "smile"] },
  kite: { backdrop: "#c4e7fb", at: [32, 26, 0.95], usual: ["round", "grin"] },
  pebble: { backdrop: "#f6e3c0", at: [32, 37, 1.05], usual: ["round", "small"] },
  hopscotch: { backdrop: "#f9c6dd", at: [32, 39, 1.05], usual: ["round", "teeth"] },
  magpie: { backdrop: "#cdeee3", at: [39.5, 21, 0.95], usual: ["round", "none"] },
  lantern: { backdrop: "#2f4858", at: [32, 34, 1], usual: ["round", "smile"] },
  tortoise: { backdrop: "#fbe9b7", at: [32, 40, 0.95], usual: ["sleepy", "small"] },
  wasp: { backdrop: "#cfe9b8", at: [32, 32, 1], usual: ["keen", "smirk"] },
  tide: { backdrop: "#ffe0c2", at: [28, 34, 1.05], usual: ["round", "smirk"] },
  comet: { backdrop: "#2b2a5e", at: [25, 37, 1.05], usual: ["keen", "grin"] },
  acorn: { backdrop: "#d9ebc3", at: [32, 39, 1], usual: ["sleepy", "smirk"] },
  scissors: { backdrop: "#ffd9cf", at: [32, 42, 1.4], usual: ["round", "smirk"] },
  anvil: { backdrop: "#f3dfc6", at: [35, 33, 0.95], usual: ["keen", "small"] },
  ember: { backdrop: "#4a2430", at: [32, 42, 1], usual: ["keen", "grin"] },
};

/** The face of the character in a seat, if any. It is decoration: the name stands beside it. */
export function Face({ seat, mood }: { seat: Seat | undefined; mood?: Mood }) {
  const id = characterOf(seat);
  if (!id) return null;
  const { backdrop, at, usual } = LOOKS[id];
  const [eyes, mouth] = mood ? MOODS[mood] : usual;
  const [x, y, scale] = at;
  return (
    <svg class="face" viewBox="-2 -2 68 68" aria-hidden="true" data-mood={mood}>
      <rect x="-2" y="-2" width="68" height="68" rx="18" fill={backdrop} stroke="none" />
      <g class="figure">
        <use href={`#face-${id}`} />
        <g class="features" transform={`translate(${x} ${y}) scale(${scale})`}>
          <path class="cheeks" d="M-12 5.5h1M11 5.5h1" />
          {EYES[eyes]}
          {usual[1] !== "none" && MOUTHS[mouth]}
        </g>
      </g>
    </svg>
  );
}
