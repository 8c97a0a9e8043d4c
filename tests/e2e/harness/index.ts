export { App } from "./app";
export { HOME_NAME, launchChromium, PHONE, TABLET } from "./chromium";
export type { Core } from "./core";
export { Desktop, type DesktopOptions } from "./desktop";
export {
  clickCell,
  clickMove,
  goHome,
  shownPieces,
  shownPlies,
  startMatch,
  tableOf,
} from "./player";
export { APP, CLI, firstLine, freePort, start, stop, until } from "./process";
export { Site, WEB } from "./site";
export { WebApp } from "./web";
