import type { Options, Start } from "../../ui/src/bindings";
import { USUAL_OPTIONS } from "../../ui/src/bindings/rules";
import type { App, WebApp } from "./harness";

export interface Match
  extends Partial<Pick<Start, "board" | "position" | "clock" | "playingMinutes">> {
  /** A level for each AI, and null for each person. */
  levels: (number | null)[];
  options?: Partial<Options>;
}

export const startOf = ({ levels, options, ...rest }: Match): Start => ({
  board: rest.position?.match(/^[a-z][^ /]*(?= )/)?.[0] ?? "classic",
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
  document.querySelector("main").dataset.earlier = true;
  await invoke("start", ${JSON.stringify({ start: startOf(match) })});
  await new Promise(async (arrived) => {
    await onNews(arrived);
    await invoke("act", { command: { type: "suspend", suspended: false } });
  });
  location.hash = "#/table";
})()`;

/** Starts a match in the web app, and shows its table. */
export async function beginInWeb(web: WebApp, match: Match) {
  await web.run(beginning(match));
  await web.page.waitForSelector(NEW_TABLE, { state: "attached" });
  // Nobody can tap a board that has not been painted.
  await web.run("new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)))");
}

/** Starts a match in the app's own window, and shows its table. */
export async function beginInApp(app: App, match: Match) {
  await app.run(beginning(match));
  await app.find(NEW_TABLE);
}
