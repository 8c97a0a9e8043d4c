import type { RoomMessage } from "../../bindings";
import { t } from "../../language";
import type { Dial } from "../room/connection";

/** `url` is the room's page. A browser never says why a socket failed, so `silence` must guess. */
export const dialSocket =
  (url: string, silence = t("The room does not answer.")): Dial =>
  (heard) =>
    new Promise((resolve, reject) => {
      const socket = new WebSocket(`${url.replace(/^http/, "ws")}v1/socket`);
      socket.onmessage = ({ data }) => heard(JSON.parse(data) as RoomMessage);
      socket.onclose = () => reject(new Error(silence));
      socket.onopen = () => {
        socket.onclose = () => heard(null);
        resolve({
          send: (message) => socket.send(JSON.stringify(message)),
          close: () => socket.close(),
        });
      };
    });
