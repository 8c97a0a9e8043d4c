import type { Command, Help, Hint, HistoryEntry, Pace, Reach, Scene, TableView } from "../bindings";

/** A view with its whole history. */
export interface TableState extends Omit<TableView, "history"> {
  history: HistoryEntry[];
  /** `performance.now()` as it arrived, which the running clock is counted from. */
  arrived: number;
}

/** Which of a match's armies have asked for danger signs. */
export interface Helped {
  isOn(army: number): boolean;
  set(army: number, on: boolean): void;
}

/** All that the Table screen can do to a match. What is left out is not offered. */
export interface TablePort {
  act(command: Command): Promise<unknown>;
  reach(cell: string): Promise<Reach[]>;
  past(ply: number): Promise<Scene>;
  helped: Helped;
  help?(army: number): Promise<Help>;
  hint?(): Promise<Hint>;
  setPace?(pace: Pace): Promise<unknown>;
  rematch?(): void;
  replay?(): void;
  review?(): void;
  newMatch?(): void;
  /** Opens the match’s start in the designer. */
  design?(): void;
  exportUnsaved?(): void;
}

/**
 * The state after a view arrives. Views may come late or twice. `undefined` means that this one
 * builds on history that never arrived, and a whole view must be asked for.
 */
export function withView(state: TableState | undefined, view: TableView): TableState | undefined {
  const known = state?.table === view.table ? state : undefined;
  if (known && known.revision >= view.revision) return known;
  const { keep, entries } = view.history;
  const before = known?.history ?? [];
  if (keep > before.length) return undefined;
  const sameStory = keep === before.length && entries.length === 0;
  return {
    ...view,
    // Keeping what has not changed spares the board and the history a redraw.
    scene: known && sameStory && known.turnId === view.turnId ? known.scene : view.scene,
    history: sameStory ? before : before.slice(0, keep).concat(entries),
    arrived: performance.now(),
  };
}
