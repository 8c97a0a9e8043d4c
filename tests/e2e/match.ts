import type { Page } from "playwright-core";
import type { Options, Start } from "../../ui/src/bindings";
import { USUAL_OPTIONS } from "../../ui/src/screens/setup/plan";
import type { App } from "./harness";

export interface Match extends Partial<Pick<Start, "board" | "position" | "clock">> {
  /** A level for each AI, and null for each person. */
  levels: (number | null)[];
  options?: Partial<Options>;
}

const startOf = ({ levels, options, ...rest }: Match): Start => ({
  board: rest.position?.match(/^[a-z]+(-\d)?(?= )/)?.[0] ?? "classic",
  position: null,
  clock: null,
  playingMinutes: null,
  ...rest,
  options: { ...USUAL_OPTIONS, ...options },
  seats: levels.map((level) => ({ name: "", level })),
});

const NEW_TABLE = "main:not([data-earlier]) [data-cell]";

/** Goes round Setup. The page has not asked for this table, so a command makes Rust send it. */
const beginning = (match: Match) => `(async () => {
  const { invoke, transformCallback } = __TAURI_INTERNALS__;
  document.querySelector("main").dataset.earlier = true;
  await invoke("start", ${JSON.stringify({ start: startOf(match) })});
  await new Promise(async (arrived) => {
    const handler = transformCallback(arrived);
    await invoke("plugin:event|listen", { event: "news-came", target: { kind: "Any" }, handler });
    await invoke("act", { command: { type: "suspend", suspended: false } });
  });
  location.hash = "#/table";
})()`;

/** Starts a match in Chromium's copy of the front end, and shows its table. */
export async function beginInMirror(page: Page, match: Match) {
  await page.waitForSelector("main");
  await page.evaluate(beginning(match));
  await page.waitForSelector(NEW_TABLE, { state: "attached" });
}

/** Starts a match in the app's own window, and shows its table. */
export async function beginInApp(app: App, match: Match) {
  await app.driver.executeScript(`return ${beginning(match)}`);
  await app.find(NEW_TABLE);
}
