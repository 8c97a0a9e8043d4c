// The web app's page.

import { render } from "preact";
import { allowSoundOnTouch } from "./backend/browser/sounds";
import { startWeb } from "./backend/web";
import { takeTurn } from "./backend/web/turn";
import { followUpdates } from "./backend/web/updates";
import { explainFailure, launch, root } from "./launch";
import { followTheme } from "./preferences";
import { Broken, OpenElsewhere } from "./screens/web/Messages";

async function begin() {
  followTheme();
  await takeTurn(() => render(<OpenElsewhere />, root));
  allowSoundOnTouch();
  await launch(await startWeb(() => render(<Broken />, root)));
  await followUpdates();
}

begin().catch(explainFailure);
