import { effect, type Signal, signal } from "@preact/signals";
import { backend, type Device } from "./backend";
import { type Options, report } from "./kit";
import { msg } from "./language";

const stored = signal<Partial<Record<string, string>>>({});

/** Reads the saved preferences. Until then, and for any that is damaged, the defaults hold. */
export async function loadPreferences(device: Device = backend) {
  stored.value = (await device.loadPreferences().catch(report)) ?? {};
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** A signal that is saved whenever it is set. `fits` tells a usable saved value from rubbish. */
export function preference<T>(
  key: string,
  usual: T,
  fits = (saved: unknown) => typeof saved === typeof usual,
): Signal<T> {
  const current = signal(usual);
  let known = usual;
  effect(() => {
    const saved = parse(stored.value[key] ?? "");
    known = fits(saved) ? (saved as T) : usual;
    current.value = known;
  });
  current.subscribe((value) => {
    if (value !== known) backend.savePreference(key, JSON.stringify(value)).catch(report);
    known = value;
  });
  return current;
}

export const THEMES = [
  ["system", msg("Automatic", "theme")],
  ["light", msg("Light", "theme")],
  ["dark", msg("Dark", "theme")],
] as const;

export const BOARD_THEMES = [
  ["parchment", msg("Parchment", "board colours")],
  ["walnut", msg("Walnut", "board colours")],
  ["meadow", msg("Meadow", "board colours")],
  ["slate", msg("Slate", "board colours")],
] as const;

/** The least milliseconds that an AI's turn takes. */
export const PACES = [
  [2000, msg("Slow", "pace")],
  [700, msg("Steady", "pace")],
  [250, msg("Brisk", "pace")],
  [0, msg("Instant", "pace")],
] as const;

function oneOf<T>(key: string, options: Options<T>, usual: T) {
  return preference(key, usual, (saved) => options.some(([option]) => option === saved));
}

export const preferences = {
  theme: oneOf("theme", THEMES, "system"),
  pace: oneOf("pace", PACES, 700),
  sound: preference("sound", true),
  /** The characters pull faces, and say a few words. */
  reactions: preference("reactions", true),
  boardTheme: oneOf("boardTheme", BOARD_THEMES, "parchment"),
  whiteAndBlack: preference("whiteAndBlack", false),
  fourColours: preference("fourColours", false),
  unrollDonut: preference("unrollDonut", false),
  /** On the boards other than Classic. */
  coordinates: preference("coordinates", false),
  classicCoordinates: preference("classicCoordinates", true),
  nameEveryCell: preference("nameEveryCell", false),
  estimates: preference("estimates", true),
  autoQueen: preference("autoQueen", false),
  /** The boards whose lesson is no longer offered. */
  knownBoards: preference<string[]>("knownBoards", [], Array.isArray),
  /** The lessons are read aloud. */
  readAloud: preference("readAloud", false),
  confirmMoves: preference("confirmMoves", false),
  tableMode: preference("tableMode", false),
  followTurn: preference("followTurn", false),
};

/** Keeps the page in the chosen theme, or the system's. */
export function followTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const apply = () => {
    const [theme, systems] = [preferences.theme.value, system.matches ? "dark" : "light"];
    document.documentElement.dataset.theme = theme === "system" ? systems : theme;
    document.documentElement.dataset.boardTheme = preferences.boardTheme.value;
  };
  system.addEventListener("change", apply);
  effect(apply);
}

/** An `onChange` that sets a preference. */
export const setter =
  <T>(target: Signal<T>) =>
  (value: T) => {
    target.value = value;
  };

/** Its lesson is no longer offered. */
export function learnBoard(board: string) {
  const { knownBoards } = preferences;
  knownBoards.value = [...new Set([...knownBoards.value, board])];
}
