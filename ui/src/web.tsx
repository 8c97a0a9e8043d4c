// The web app's page.

import { render } from "preact";
import { allowSoundOnTouch } from "./backend/browser/sounds";
import { startWeb } from "./backend/web";
import { takeTurn } from "./backend/web/turn";
import { followUpdates } from "./backend/web/updates";
import { explainFailure, launch, root } from "./launch";
import { followTheme } from "./preferences";
import { Broken, Loading, OpenElsewhere, OutOfReach } from "./screens/web/Messages";
import { ReadyFile } from "./screens/web/ReadyFile";

/** A shorter wait than this needs no word. */
const UNNOTICED_MS = 700;

async function begin() {
  followTheme();
  await takeTurn(() => render(<OpenElsewhere />, root));
  allowSoundOnTouch();
  const slow = setTimeout(() => render(<Loading />, root), UNNOTICED_MS);
  const starting = startWeb({
    onBroken: () => render(<Broken />, root),
    onStorageTrouble(trouble, goOn) {
      clearTimeout(slow);
      render(<OutOfReach {...{ trouble, goOn }} />, root);
    },
  });
  await launch(await starting.finally(() => clearTimeout(slow)));
  render(<ReadyFile />, document.body.appendChild(document.createElement("div")));
  await followUpdates();
}

begin().catch(explainFailure);
