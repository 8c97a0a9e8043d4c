import { type Signal, signal } from "@preact/signals";
import type {
  BoardInfo,
  ExerciseTry,
  ExerciseView,
  GeometryView,
  Sandbox,
  SandboxView,
  Sound,
} from "../bindings";
import { report } from "../kit";
import { withTranslatedTitle } from "../language/boards";

/** What a device does by itself. */
export interface Device {
  loadPreferences(): Promise<Partial<Record<string, string>>>;
  savePreference(key: string, value: string): Promise<unknown>;
  /** Neither of these may fail: a device without them just goes without. */
  playSound(sound: Sound): void;
  keepAwake(on: boolean): void;
  /** Whether the screen may lock although it was asked to keep awake. */
  mayDoze?(): boolean;
}

/** What every screen may ask for, even on the page that a room serves to its guests. */
export interface Backend extends Device {
  boards(): Promise<BoardInfo[]>;
  geometry(board: string): Promise<GeometryView>;
  sandbox(request: Sandbox): Promise<SandboxView>;
  exercise(tried: ExerciseTry): Promise<ExerciseView>;
}

export let backend: Backend;
export let boards: BoardInfo[] = [];

/** Comes before anything is drawn. */
export async function connect(chosen: Backend) {
  backend = chosen;
  boards = (await chosen.boards()).map(withTranslatedTitle);
}

export { boardTitle } from "../language/boards";

const geometries = new Map<string, Signal<GeometryView | undefined>>();

/** Fetches a board's geometry, unless it has been asked for already. */
export async function loadGeometry(board: string) {
  if (geometries.has(board)) return;
  const awaited = signal<GeometryView | undefined>(undefined);
  geometries.set(board, awaited);
  await backend.geometry(board).then(
    (geometry) => {
      awaited.value = geometry;
    },
    (error) => {
      geometries.delete(board);
      report(error);
    },
  );
}

/** A board's geometry. A component that asks before it has arrived is drawn again then. */
export function geometryOf(board: string): GeometryView | undefined {
  loadGeometry(board);
  return geometries.get(board)?.value;
}
