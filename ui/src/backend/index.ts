import { type Signal, signal } from "@preact/signals";
import type { BoardInfo, GeometryView, Sandbox, SandboxView, Sound } from "../bindings";
import { report } from "../kit";

/** What every screen may ask for, whether it runs in the app or in a guest's browser. */
export interface Backend {
  boards(): Promise<BoardInfo[]>;
  geometry(board: string): Promise<GeometryView>;
  sandbox(request: Sandbox): Promise<SandboxView>;
  loadPreferences(): Promise<Partial<Record<string, string>>>;
  savePreference(key: string, value: string): Promise<unknown>;
  /** Neither of these may fail: a device without them just goes without. */
  playSound(sound: Sound): void;
  keepAwake(on: boolean): void;
}

export let backend: Backend;
export let boards: BoardInfo[] = [];

/** Comes before anything is drawn. */
export async function connect(chosen: Backend) {
  backend = chosen;
  boards = await chosen.boards();
}

export const boardTitle = (id: string) => boards.find((board) => board.id === id)?.title ?? id;

const geometries = new Map<string, Signal<GeometryView | undefined>>();

/** A board's geometry, fetched once. A component that asks is drawn again when it arrives. */
export function geometryOf(board: string): GeometryView | undefined {
  const known = geometries.get(board);
  if (known) return known.value;
  const awaited = signal<GeometryView | undefined>(undefined);
  geometries.set(board, awaited);
  backend.geometry(board).then(
    (geometry) => {
      awaited.value = geometry;
    },
    (error) => {
      geometries.delete(board);
      report(error);
    },
  );
  return awaited.value;
}
