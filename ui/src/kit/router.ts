import { signal } from "@preact/signals";

/** A screen and what it shows, as in `#/replay/12`. */
export interface Route {
  screen: string;
  argument: string;
}

function readAddress(): Route {
  const [, screen, ...rest] = location.hash.split("/");
  return { screen: screen || "home", argument: rest.join("/") };
}

/** Screens are entries in the browser's history, so the system's Back goes back one. */
export const route = signal(readAddress());

addEventListener("popstate", () => {
  route.value = readAddress();
});

const depth = (): number => history.state?.depth ?? 0;

function show(method: "pushState" | "replaceState", to: number, screen: string, argument: string) {
  history[method]({ depth: to }, "", `#/${screen}${argument && `/${argument}`}`);
  route.value = readAddress();
}

export function go(screen: string, argument: string | number = "") {
  show("pushState", depth() + 1, screen, String(argument));
}

/** Goes to a screen that Back then leaves for the one before the present one. */
export function replace(screen: string, argument: string | number = "") {
  show("replaceState", depth(), screen, String(argument));
}

export function back() {
  if (depth() > 0) history.back();
  else replace("home");
}

export function goHome() {
  if (depth() > 0) history.go(-depth());
  else replace("home");
}
