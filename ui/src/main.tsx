// The app's page.

import { logErrors, tauri } from "./backend/tauri";
import { explainFailure, launch } from "./launch";

logErrors();
launch(tauri).catch(explainFailure);
