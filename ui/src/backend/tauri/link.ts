// The app's page has no network of its own: Rust holds the connection to a room.

import { commands, events, type Place } from "../../bindings";
import type { Dial } from "../room/connection";

let links = 0;

export const dial =
  (place: Place): Dial =>
  async (heard) => {
    const link = ++links;
    const unlisten = await events.roomHeard.listen(({ payload }) => {
      if (payload.link === link) heard(payload.message);
    });
    const close = () => {
      unlisten();
      commands.closeLink(link).catch(() => {});
    };
    await commands.openLink(link, place).catch((error) => {
      close();
      throw error;
    });
    // Commands may overtake one another, and messages must not.
    let latest: Promise<unknown> = Promise.resolve();
    return {
      send(message) {
        latest = latest.then(() => commands.sendOnLink(link, message)).catch(() => heard(null));
      },
      close,
    };
  };
