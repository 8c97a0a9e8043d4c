// The web app's page.

import { render } from "preact";
import { allowSoundOnTouch } from "./backend/browser/sounds";
import { startWeb } from "./backend/web";
import { takeTurn } from "./backend/web/turn";
import { followUpdates } from "./backend/web/updates";
import { explainFailure, launch, root } from "./launch";
import { followTheme } from "./preferences";
import { Broken, Loading, OpenElsewhere } from "./screens/web/Messages";

/** A shorter wait than this needs no word. */
const UNNOTICED_MS = 700;

async function begin() {
  followTheme();
  await takeTurn(() => render(<OpenElsewhere />, root));
  allowSoundOnTouch();
  const slow = setTimeout(() => render(<Loading />, root), UNNOTICED_MS);
  await launch(await startWeb(() => render(<Broken />, root)).finally(() => clearTimeout(slow)));
  await followUpdates();
}

begin().catch(explainFailure);
