// The app's page.

import { behaveAsApp, logErrors, tauri } from "./backend/tauri";
import { explainFailure, launch } from "./launch";

logErrors();
behaveAsApp();
launch(tauri).catch(explainFailure);
