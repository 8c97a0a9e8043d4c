import { listen } from "@tauri-apps/api/event";
import { commands, events, type FileId } from "../../bindings";
import type { FilePort } from "../platform";

const PIECE_BYTES = 512 * 1024;

function base64Of(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

export const files: FilePort = {
  choose: commands.chooseFiles,
  // Piece by piece, so that memory does not grow with the file.
  async hold(name, blob) {
    const file = await commands.holdFile(name);
    for (let start = 0; start < blob.size; start += PIECE_BYTES) {
      await commands.holdBytes(await base64Of(blob.slice(start, start + PIECE_BYTES)));
    }
    return file;
  },
  async save(name, blob) {
    const write = async (file: FileId) => commands.saveFile(file, await base64Of(blob));
    return (await files.saveFrom(name, (file) => write(file).then(() => true))) ?? false;
  },
  async saveFrom(name, write) {
    const file = await commands.chooseDestination(name);
    if (file === null) return null;
    const written = await write(file);
    return (await commands.deliverFile()) ? written : null;
  },
  system: {
    takeOpened: commands.takeOpenedFiles,
    listen: ({ onOpened, onHover }) =>
      Promise.all([
        events.filesOpened.listen(onOpened),
        listen("tauri://drag-enter", () => onHover(true)),
        listen("tauri://drag-leave", () => onHover(false)),
        listen("tauri://drag-drop", () => onHover(false)),
      ]),
  },
};
