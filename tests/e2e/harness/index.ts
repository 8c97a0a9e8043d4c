export { App } from "./app";
export { launchChromium, mirrorInChromium } from "./chromium";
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
