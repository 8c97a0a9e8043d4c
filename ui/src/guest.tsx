// The page that a room serves to its guests.

import { render } from "preact";
import { type Backend, connect } from "./backend";
import { device, download } from "./backend/browser/device";
import { dialSocket } from "./backend/browser/socket";
import { allowSoundOnTouch } from "./backend/browser/sounds";
import { setCast } from "./backend/cast";
import { clientFor, enterRoom, followRoute } from "./backend/room";
import { messageOf, Screens, type ScreenTable } from "./kit";
import { t } from "./language";
import { followLanguage } from "./language/choice";
import { followTheme, loadPreferences } from "./preferences";
import { GuestGuide } from "./screens/guide/GuestGuide";
import { Lobby } from "./screens/room/Lobby";
import { Knocking } from "./screens/room/Offline";
import { Summonses } from "./screens/room/Summonses";
import { RoomSettings, roomScreens } from "./screens/room/screens";

/** The folder of the page, which is not the root behind some proxies. */
const roomUrl = new URL(".", location.href).href;
const client = clientFor({ type: "address", url: roomUrl }, dialSocket(roomUrl));

const backend: Backend = {
  ...device(),
  boards: async () => (await client.ask({ type: "boards" }, "boards")).boards,
  boardInfo: async (board) => (await client.ask({ type: "board-info", board }, "board-info")).info,
  gallery: async () => (await client.ask({ type: "gallery" }, "gallery")).gallery,
  shuffled: async (board, lot) =>
    (await client.ask({ type: "shuffled", board, lot }, "shuffled")).position,
  geometry: async (board) => (await client.ask({ type: "geometry", board }, "geometry")).geometry,
  sandbox: async (sandbox) => (await client.ask({ type: "sandbox", sandbox }, "sandbox")).sandbox,
  exercise: async (exercise) =>
    (await client.ask({ type: "exercise", exercise }, "exercise")).exercise,
};

const savePgn = async (name: string, pgn: string) => download(name, new Blob([pgn]));

const SCREENS: ScreenTable = {
  home: () => <Lobby client={client} />,
  ...roomScreens({ lobby: "home", savePgn }),
  settings: RoomSettings,
  guide: GuestGuide,
};

async function launch(root: Element) {
  const cast = client.ask({ type: "cast" }, "cast").then((answer) => setCast(answer.cast));
  const connected = Promise.all([connect(backend), cast]);
  await loadPreferences();
  await followLanguage();
  followTheme();
  allowSoundOnTouch();
  enterRoom(client);
  followRoute();
  void client.connection.open();
  render(<Knocking client={client} />, root);
  await connected;
  render(
    <>
      <Summonses />
      <Screens screens={SCREENS} />
    </>,
    root,
  );
}

const page = document.getElementById("app") ?? document.body;
launch(page).catch((error) => {
  page.textContent = `${t("The room could not be shown.")} ${messageOf(error)}`;
});
