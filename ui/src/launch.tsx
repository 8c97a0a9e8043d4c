// The whole game, as the app and the web app both show it.

import { effect } from "@preact/signals";
import { render } from "preact";
import { connect } from "./backend";
import { setCast } from "./backend/cast";
import { followTable, localPort, openTable } from "./backend/local";
import { adopt, type Platform, requests } from "./backend/platform";
import { followRoute } from "./backend/room";
import { playAs } from "./backend/room/guestName";
import { returnToRoom } from "./backend/room/local";
import type { Command, MenuChosen } from "./bindings";
import { go, goHome, messageOf, route, Screens, type ScreenTable } from "./kit";
import { t } from "./language";
import { followLanguage } from "./language/choice";
import { followTheme, loadPreferences } from "./preferences";
import { Designer } from "./screens/designer/Designer";
import { Editor } from "./screens/editor/Editor";
import { LocalGuide } from "./screens/guide/LocalGuide";
import { askAheadOfHome, Home, loadHomePicture } from "./screens/home/Home";
import { Ladder } from "./screens/ladder/Ladder";
import { Imports } from "./screens/library/Imports";
import { Library } from "./screens/library/Library";
import { Unsaved } from "./screens/library/Unsaved";
import { LinkMatches } from "./screens/links/LinkMatches";
import { OpenLink } from "./screens/links/OpenLink";
import { ReceiveLink } from "./screens/links/ReceiveLink";
import { LocalTable } from "./screens/local";
import { Play } from "./screens/play/Play";
import { followHelp } from "./screens/players/help";
import { Players } from "./screens/players/Players";
import { present, refreshPlayers } from "./screens/players/present";
import { Puzzles } from "./screens/puzzles/Puzzles";
import { Replay } from "./screens/replay/Replay";
import { APP_ROOM_SCREENS } from "./screens/room/AppRoom";
import { LeavingQuestion } from "./screens/room/Leaving";
import { Summonses } from "./screens/room/Summonses";
import { NewMatch } from "./screens/setup/NewMatch";

const SCREENS: ScreenTable = {
  home: Home,
  setup: NewMatch,
  editor: Editor,
  design: Designer,
  table: LocalTable,
  play: Play,
  open: OpenLink,
  match: ReceiveLink,
  "by-link": LinkMatches,
  ...APP_ROOM_SCREENS,
  guide: LocalGuide,
  library: Library,
  replay: Replay,
  ladder: Ladder,
  players: Players,
  puzzles: Puzzles,
};

export const root = document.getElementById("app") ?? document.body;

function obeyMenu(chosen: MenuChosen) {
  const screen = chosen === "new-match" ? "setup" : chosen;
  if (screen === "home") goHome();
  else if (screen !== route.peek().screen) go(screen);
}

/** Settings and the guide hold the open match. Every other screen leaves it paused. */
function commandFor(screen: string): Command {
  if (screen === "table") return { type: "suspend", suspended: false };
  if (screen === "settings" || screen === "guide") return { type: "suspend", suspended: true };
  return { type: "leave" };
}

/** A screen that needs the library tells of any trouble with it. */
const askAhead = () =>
  route.peek().screen === "home" ? askAheadOfHome() : refreshPlayers().catch(() => {});

export async function launch(platform: Platform) {
  const { boards, boardInfo, gallery, shuffled, geometry, sandbox, exercise } = requests;
  // Each round trip delays the first paint, so all that can be asked is asked at once.
  const [, hosting] = await Promise.all([
    adopt(platform).then(followTable),
    platform.hosting.current(),
    connect({ ...platform, boards, boardInfo, gallery, shuffled, geometry, sandbox, exercise }),
    requests.cast().then(setCast),
    loadPreferences().then(() => Promise.all([followLanguage(), askAhead()])),
    loadHomePicture(),
    platform.onMenu?.(obeyMenu),
  ]);
  followTheme();
  present.subscribe(playAs);
  returnToRoom(hosting);
  followRoute();
  effect(() => {
    const command = commandFor(route.value.screen);
    // It is refused only if the match has been deleted, and then there is nothing to hold.
    if (openTable.peek()) localPort.act(command).catch(() => {});
  });
  followHelp();
  render(
    <>
      <Summonses />
      <Screens screens={SCREENS} />
      <LeavingQuestion />
      <Imports />
      <Unsaved />
    </>,
    root,
  );
  effect(() => platform.nameMenus?.());
}

export function explainFailure(error: unknown) {
  root.textContent = `${t("Sixfold Chess could not start.")} ${messageOf(error)}`;
}
