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

/** Unlike `decodeURIComponent`, this bears an address that was cut short or mistyped. */
export const unescaped = (text: string) => new URLSearchParams(`text=${text}`).get("text") ?? "";

/** Screens are entries in the browser's history, so the system's Back goes back one. */
export const route = signal(readAddress());

/** The screen that is being gone back to, whose entry may hold an address that is outdated. */
let awaited: string | undefined;

addEventListener("popstate", () => {
  const screen = awaited;
  awaited = undefined;
  if (screen) replace(screen);
  else route.value = readAddress();
});

const depth = (): number => history.state?.depth ?? 0;

const address = (screen: string, argument: string | number) =>
  argument === "" ? `#/${screen}` : `#/${screen}/${argument}`;

export function go(screen: string, argument: string | number = "") {
  const state = { depth: depth() + 1, previous: route.peek().screen };
  history.pushState(state, "", address(screen, argument));
  route.value = readAddress();
}

/** Goes to a screen that Back then leaves for the one before the present one. */
export function replace(screen: string, argument: string | number = "") {
  history.replaceState(history.state, "", address(screen, argument));
  route.value = readAddress();
}

export function back() {
  if (depth() > 0) history.back();
  else replace("home");
}

function backTo(screen: string, steps: number) {
  awaited = screen;
  history.go(-steps);
}

export function goHome() {
  if (depth() === 0) return replace("home");
  // The first screen was not Home if the page was opened by a link.
  backTo("home", depth());
}

/** Whether Back leads to that screen. */
export const cameFrom = (screen: string) => history.state?.previous === screen;

/** Leaves for a screen, with no argument. It goes back to it if that is where we came from. */
export function leaveFor(screen: string) {
  if (cameFrom(screen)) backTo(screen, 1);
  else replace(screen);
}
