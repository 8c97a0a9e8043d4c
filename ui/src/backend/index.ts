import type {
  BoardInfo,
  DesignCard,
  ExerciseTry,
  ExerciseView,
  GeometryView,
  Sandbox,
  SandboxView,
  Sound,
} from "../bindings";
import { withTranslatedTitle } from "../language/boards";
import { askedOnce } from "./asked";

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
  boardInfo(board: string): Promise<BoardInfo>;
  gallery(): Promise<DesignCard[]>;
  /** The position text of a shuffled start. */
  shuffled(board: string, lot: number): Promise<string>;
  geometry(board: string): Promise<GeometryView>;
  sandbox(request: Sandbox): Promise<SandboxView>;
  exercise(tried: ExerciseTry): Promise<ExerciseView>;
}

export let backend: Backend;
/** The built-in ones. */
export let boards: BoardInfo[] = [];

/** Comes before anything is drawn. */
export async function connect(chosen: Backend) {
  backend = chosen;
  boards = (await chosen.boards()).map(withTranslatedTitle);
}

export { boardTitle } from "../language/boards";

export const { load: loadGeometry, read: geometryOf } = askedOnce((board) =>
  backend.geometry(board),
);

const designed = askedOnce((board) => backend.boardInfo(board).then(withTranslatedTitle));

export const builtInBoard = (board: string) => boards.find(({ id }) => id === board);

/** Any board. A designed one is known once it has been loaded. */
export const boardOf = (board: string) => builtInBoard(board) ?? designed.read(board);

export async function loadBoard(board: string) {
  if (!builtInBoard(board)) await designed.load(board);
}
