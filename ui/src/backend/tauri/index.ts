// The app: every request is a Tauri command.

import { commands, events } from "../../bindings";
import type { Platform } from "../platform";
import { files } from "./files";
import { dial } from "./link";
import { nativeWords } from "./words";

const ignore = () => {};

export const tauri: Platform = {
  request: (name, parameters) => Reflect.apply(commands[name], undefined, parameters),
  onNews: (hear) => events.newsCame.listen(({ payload }) => hear(payload)),
  onMenu: (obey) => events.menuChosen.listen(({ payload }) => obey(payload)),
  nameMenus: () => void commands.setNativeWords(nativeWords()).catch(ignore),
  loadPreferences: commands.loadPreferences,
  savePreference: commands.savePreference,
  playSound: (sound) => commands.playSound(sound).catch(ignore),
  keepAwake: (on) => commands.keepAwake(on).catch(ignore),
  end: commands.endApp,
  files,
  dial,
  askForNetwork: commands.askForNetwork,
  hosting: {
    invite: commands.invite,
    network: { list: commands.networks, open: commands.hostRoom },
    current: commands.hosting,
    stop: commands.stopRoom,
  },
};

/** The window is no browser: its keys are the menu's, and only text has a context menu. */
export function behaveAsApp() {
  addEventListener("keydown", ({ ctrlKey, shiftKey, altKey, key, repeat }) => {
    const keys = [ctrlKey && "Ctrl", altKey && "Alt", shiftKey && "Shift", key.toUpperCase()];
    if (repeat || !(ctrlKey || /^F\d/.test(key))) return;
    commands.pressShortcut(keys.filter(Boolean).join("+")).catch(ignore);
  });
  addEventListener("contextmenu", (event) => {
    const inField = event.target instanceof Element && event.target.matches("input, textarea");
    if (!inField && !getSelection()?.toString()) event.preventDefault();
  });
}

/** Sends the page's errors to the app's log. */
export function logErrors() {
  const log = (error: unknown) =>
    commands.logError(error instanceof Error ? `${error}\n${error.stack}` : JSON.stringify(error));
  addEventListener("error", (event) => log(event.error ?? event.message).catch(ignore));
  addEventListener("unhandledrejection", (event) => log(event.reason).catch(ignore));
}
