import { signal } from "@preact/signals";
import { commands, events, type MenuChosen, type Start, type TableView } from "../bindings";
import { report } from "../kit";
import type { Backend } from ".";
import { type TablePort, type TableState, withView } from "./table";

const ignore = () => {};

export const tauri: Backend = {
  boards: commands.boards,
  geometry: commands.geometry,
  sandbox: commands.sandbox,
  loadPreferences: commands.loadPreferences,
  savePreference: commands.savePreference,
  playSound: (sound) => commands.playSound(sound).catch(ignore),
  keepAwake: (on) => commands.keepAwake(on).catch(ignore),
};

/** The app's one open table. */
export const openTable = signal<TableState | undefined>(undefined);

export function showTable(view: TableView | null) {
  if (!view || view.table < (openTable.peek()?.table ?? 0)) return;
  const next = withView(openTable.peek(), view);
  if (next) openTable.value = next;
  else commands.view().then(showTable, report);
}

let latest: Promise<unknown> = Promise.resolve();

/** Rust serves requests side by side, so those whose order matters wait for one another. */
function inOrder<T>(request: () => Promise<T>): Promise<T> {
  const answer = latest.then(request);
  latest = answer.catch(ignore);
  return answer;
}

export const home = () => inOrder(commands.home);
export const startMatch = (start: Start) => inOrder(() => commands.start(start)).then(showTable);
export const openMatch = (id: number) => inOrder(() => commands.open(id)).then(showTable);

export const localPort = {
  act: (command) => inOrder(() => commands.act(command)),
  reach: commands.reach,
  hint: commands.hint,
  setPace: (pace) => inOrder(() => commands.setPace(pace)),
} satisfies TablePort;

/** Follows the open table and the native menu, and sends the page's errors to the log. */
export async function listen(onMenu: (chosen: MenuChosen) => void) {
  const log = (error: unknown) =>
    commands.logError(error instanceof Error ? `${error}\n${error.stack}` : JSON.stringify(error));
  addEventListener("error", (event) => log(event.error ?? event.message).catch(ignore));
  addEventListener("unhandledrejection", (event) => log(event.reason).catch(ignore));
  await Promise.all([
    events.tableChanged.listen(({ payload }) => showTable(payload)),
    events.menuChosen.listen(({ payload }) => onMenu(payload)),
  ]);
  showTable(await commands.view());
}
