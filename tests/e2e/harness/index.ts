export { App } from "./app";
export { launchChromium, mirrorInChromium } from "./chromium";
export { Desktop } from "./desktop";
export { APP, CLI, firstLine, freePort, start, stop, until } from "./process";
