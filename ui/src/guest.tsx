// The page that a room serves to its guests.

import { render } from "preact";
import { connect } from "./backend";
import { clientFor, enterRoom, followRoute } from "./backend/room";
import { browserBackend, dialSocket, download, roomUrl } from "./backend/room/browser";
import { allowSoundOnTouch } from "./backend/room/sounds";
import { messageOf, Screens, type ScreenTable } from "./kit";
import { followTheme, loadPreferences } from "./preferences";
import { Guide } from "./screens/guide/Guide";
import { Lobby } from "./screens/room/Lobby";
import { Knocking } from "./screens/room/Offline";
import { RoomSettings, roomScreens } from "./screens/room/screens";

const client = clientFor(roomUrl, dialSocket);

const SCREENS: ScreenTable = {
  home: () => <Lobby client={client} />,
  ...roomScreens({ lobby: "home", savePgn: download }),
  settings: RoomSettings,
  guide: Guide,
};

async function launch(root: Element) {
  const connected = connect(browserBackend(client));
  await loadPreferences();
  followTheme();
  allowSoundOnTouch();
  enterRoom(client);
  followRoute();
  void client.connection.open();
  render(<Knocking client={client} />, root);
  await connected;
  render(<Screens screens={SCREENS} />, root);
}

const page = document.getElementById("app") ?? document.body;
launch(page).catch((error) => {
  page.textContent = `The room could not be shown. ${messageOf(error)}`;
});
