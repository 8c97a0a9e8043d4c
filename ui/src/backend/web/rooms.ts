// The web app's ways to a room: its own, one at an address, and one that it is invited to.

import type { Place } from "../../bindings";
import { t } from "../../language";
import { dialSocket } from "../browser/socket";
import type { Platform } from "../platform";
import type { Dial } from "../room/connection";
import { BrowserHost } from "./hosting";
import type { ServiceLine } from "./line";
import { type Ear, RelayLine, type TextWire } from "./relay";

function dialAddress(url: string): Dial {
  if (location.protocol === "https:" && !url.startsWith("https:")) {
    const advice = t(
      "A browser lets this page join only rooms whose address begins with https. To join this one, open {url} in a new tab.",
      { url },
    );
    return () => Promise.reject(new Error(advice));
  }
  const advice = t(
    "The room does not answer. If it is open, its host must let this page in, with {flag}",
    { flag: `--origin ${location.origin}` },
  );
  return dialSocket(url, advice);
}

const overText =
  (open: (ear: Ear) => Promise<TextWire>): Dial =>
  async (heard) => {
    const wire = await open({ said: (text) => heard(JSON.parse(text)), ended: () => heard(null) });
    return { send: (message) => wire.send(JSON.stringify(message)), close: wire.close };
  };

export function roomsOf(service: ServiceLine): Pick<Platform, "dial" | "hosting"> {
  const relay = new RelayLine();
  const hosting = new BrowserHost(service, relay);
  const dialOwn = overText(async ({ said, ended }) => {
    const room = hosting.admit(undefined, { send: said, close: ended });
    return { send: room.said, close: room.ended };
  });
  const dial = (place: Place) => {
    if (place.type === "address") return dialAddress(place.url);
    return place.type === "own" ? dialOwn : overText((ear) => relay.dial(place.invitation, ear));
  };
  return { dial, hosting };
}
