import { type App, until } from "./harness";

/** Types a path into the system's file dialog. With no window manager, the focus is moved by hand. */
export async function answerDialog({ desktop }: App, path: string) {
  const title = "^(Choose files to import|Save a file)$";
  await desktop.focus(title);
  desktop.xdotool("key", "ctrl+l", "ctrl+a", "type", path);
  // Return does nothing until the dialog has looked the path up.
  await until("the file dialog to close", () => {
    const [open] = desktop.windows(title);
    if (open) desktop.xdotool("key", "Return", "sleep", "0.5");
    return !open;
  });
  await desktop.focus("^Sixfold Chess$");
}
