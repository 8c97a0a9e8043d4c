// How the characters look, and what is said of them. Rust knows how they play.

interface Portrait {
  line: string;
  colour: string;
  /** Strokes in a square of 24. */
  drawing: string;
}

export const PORTRAITS: Partial<Record<string, Portrait>> = {
  Dewdrop: {
    line: "Has only just learned how the pieces move.",
    colour: "#2476a6",
    drawing: "M12 3c3 4.5 6 8 6 11.5a6 6 0 0 1-12 0C6 11 9 7.5 12 3zM9 14.5a3 3 0 0 0 2.5 3",
  },
  Snail: {
    line: "Gets there in small steps.",
    colour: "#8a5a44",
    drawing:
      "M2 19h14c3 0 4-2 4-5v-3M20 11l-2-4M20 11l2-4M10 19a6 6 0 1 1 6-6 4 4 0 0 1-8 0 2 2 0 0 1 4 0",
  },
  Puddle: {
    line: "Jumps in with both feet, and takes what it can.",
    colour: "#3f6690",
    drawing:
      "M2 17c0-2 4-3 10-3s10 1 10 3-4 3-10 3-10-1-10-3zM9 17h6M12 11V4M8 11L5.5 7M16 11l2.5-4",
  },
  Moth: {
    line: "Flutters round your king, as if it were a lamp.",
    colour: "#75628a",
    drawing:
      "M12 8v11M12 8L9.5 4M12 8l2.5-4M12 11C6 4 0 9 6 13.5 3 19 9 21 12 14M12 11c6-7 12-2 6 2.5 3 5.5-3 7.5-6 .5",
  },
  Button: {
    line: "Brings its pieces out, one after another.",
    colour: "#a8434f",
    drawing:
      "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M6 12a6 6 0 1 0 12 0 6 6 0 1 0-12 0M10 10l4 4M14 10l-4 4",
  },
  Kite: {
    line: "Sends its pieces flying across the board.",
    colour: "#20795a",
    drawing: "M20 3l-1 9-10 3 2-10zM20 3L9 15M11 5l8 7M9 15c-3 0-1 4-3 4s-2 1-3 2",
  },
  Pebble: {
    line: "Rolls its pawns forward and hopes for the best.",
    colour: "#66707a",
    drawing: "M4 14c0-4 4-7 9-7s7 3 7 6-3 5-8 5-8-1-8-4zM8 12.5c1-1.5 2-2 4-2.3",
  },
  Hopscotch: {
    line: "Would sooner hop a knight than do anything else.",
    colour: "#b0487f",
    drawing: "M9.5 3h5v5h-5zM7 8h10v5H7zM12 8v5M9.5 13h5v4h-5zM9.5 17h5v4h-5z",
  },
  Magpie: {
    line: "Sees a piece of yours, and must swap for it.",
    colour: "#2c3e5c",
    drawing: "M2 19l6-5c0-4 3-5 5-5 0-3 4-4 5-1l4 1-4 1.5c0 4-4 6.5-9 5zM12 16v4M15 15.5V20",
  },
  Lantern: {
    line: "Takes its king for a walk, in any weather.",
    colour: "#96690a",
    drawing:
      "M10 5a2 2 0 0 1 4 0M7 8l3-3h4l3 3zM8 8l1 12h6l1-12M7 20h10M12 12c1.5 2 1 4 0 4s-1.5-2 0-4",
  },
  Tortoise: {
    line: "Packs its men round its king, and waits.",
    colour: "#4d7434",
    drawing:
      "M2 16a8 8 0 0 1 16 0zM18 14c0-4 5-3 4 0l-4 2M5 16v3M15 16v3M7 9l1 4h4l1-4M8 13l-2 3M12 13l2 3",
  },
  Comet: {
    line: "Flies its queen out early, and keeps her moving.",
    colour: "#5b4bb0",
    drawing: "M4 16a4 4 0 1 0 8 0 4 4 0 1 0-8 0M7 9.5L12 4M12.5 11.5L20 4M14.5 17L20 12",
  },
  Wasp: {
    line: "Stings back at whoever last took from it.",
    colour: "#7d7000",
    drawing:
      "M12 9c4.5 2 4.5 8 0 11-4.5-3-4.5-9 0-11zM12 20v2M9 13.5h6M9.5 16.5h5M10 6.5a2 2 0 1 0 4 0 2 2 0 1 0-4 0M9.5 9.5C4 4 0 12 8.5 12M14.5 9.5C20 4 24 12 15.5 12M11 4.5L9.5 2.5M13 4.5l1.5-2",
  },
  Scissors: {
    line: "Cuts across the board with its bishops.",
    colour: "#1f7a80",
    drawing:
      "M4 18a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0M15 18a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0M8 16L17 3M16 16L7 3",
  },
  Acorn: {
    line: "Keeps what it has, and shuns a trade.",
    colour: "#85562f",
    drawing: "M5 11c0-4 3-6 7-6s7 2 7 6zM7 11c0 5 2 8 5 10 3-2 5-5 5-10M12 5c0-1 .5-2 2-3",
  },
  Anvil: {
    line: "Brings its rooks to bear, and leans on them.",
    colour: "#3d4249",
    drawing: "M2 7h19v4c-3 0-5 1-5 3s1 2 3 3v2H7v-2c2-1 3-1 3-3s-1-3-3-3C5 11 3 9 2 7z",
  },
  Tide: {
    line: "Comes in with its officers, and hates to draw one back.",
    colour: "#1d62b0",
    drawing:
      "M3 14c4 0 4-9 10-9 3 0 5 2 5 4-3-2-6 0-5 3s5 3 8 2M3 19c2-1.5 4-1.5 6 0s4 1.5 6 0 4-1.5 6 0",
  },
  Ember: {
    line: "Goes for your king, with check after check.",
    colour: "#bd3c14",
    drawing: "M12 3c1 4 6 6 6 12a6 6 0 0 1-12 0c0-2 1-4 2.5-5 0 2 1 2.5 2.5 2.5-1-3.5 0-6.5 1-9.5z",
  },
};
