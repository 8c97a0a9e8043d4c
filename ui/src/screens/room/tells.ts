import type { RoomClient } from "../../backend/room/client";
import type { RoomRequest } from "../../bindings";
import { report } from "../../kit";

/** A handler that makes a request, and says why if it is refused. */
export const tells = (client: RoomClient, request: RoomRequest) => () =>
  client.tell(request).catch(report);
