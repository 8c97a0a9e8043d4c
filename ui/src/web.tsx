// The web app's page.

import { type ComponentChild, render } from "preact";
import { device } from "./backend/browser/device";
import { allowSoundOnTouch } from "./backend/browser/sounds";
import { startWeb } from "./backend/web";
import { takeTurn } from "./backend/web/turn";
import { followUpdates } from "./backend/web/updates";
import { followLanguage } from "./language/choice";
import { explainFailure, launch, root } from "./launch";
import { followTheme, loadPreferences } from "./preferences";
import { Broken, Loading, OpenElsewhere, OutOfReach } from "./screens/web/Messages";
import { ReadyFile } from "./screens/web/ReadyFile";

/** A shorter wait than this needs no word. */
const UNNOTICED_MS = 700;

async function begin() {
  followTheme();
  // The catalogue is fetched beside the game, and nothing is drawn before it.
  const worded = loadPreferences(device()).then(followLanguage);
  const show = (message: ComponentChild) => worded.then(() => render(message, root));
  await takeTurn(() => show(<OpenElsewhere />));
  allowSoundOnTouch();
  const slow = setTimeout(() => show(<Loading />), UNNOTICED_MS);
  const starting = startWeb({
    onBroken: () => show(<Broken />),
    onStorageTrouble(trouble, goOn) {
      clearTimeout(slow);
      show(<OutOfReach {...{ trouble, goOn }} />);
    },
  });
  await launch(await starting.finally(() => clearTimeout(slow)));
  render(<ReadyFile />, document.body.appendChild(document.createElement("div")));
  await followUpdates();
}

begin().catch(explainFailure);
