import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import type { LibraryPage } from "../../ui/src/bindings";
import { App, clickMove, goHome, PHONE, shownPlies, TABLET, WebApp } from "./harness";
import type { Core } from "./harness/core";
import { Relay } from "./harness/relay";
import { tapCell } from "./harness/touch";

let relay: Relay;
let tablet: WebApp;
let phone: WebApp;
let app: App;

beforeAll(async () => {
  relay = await Relay.start();
  // One after the other, since each finds its browser among this process's new children.
  tablet = await WebApp.open(TABLET);
  phone = await WebApp.open(PHONE);
  app = await App.launch();
  await Promise.all([tablet.introduce(), app.introduce()]);
});
afterAll(async () => {
  app.close();
  await Promise.all([tablet.close(), phone.close()]);
  relay.close();
});

const linkOn = ({ page }: WebApp) => page.getByLabel("The link", { exact: true }).inputValue();
const hasRelayModule = ({ site }: WebApp) => [...site.served].some((it) => /relay.*wasm/.test(it));
const follow = (web: WebApp, link: string) =>
  web.page.goto(web.site.url + link.slice(link.indexOf("#")));

async function matchesOf(core: Core): Promise<string[]> {
  const query = { search: "", board: null, result: null, sort: "newest", offset: 0, limit: 9 };
  const { rows } = await core.invoke<LibraryPage>("list_matches", { query });
  return Promise.all(rows.map(({ id }) => core.invoke<string>("match_pgn", { id })));
}

async function webMoves(web: WebApp, plies: number, from: string, to: string) {
  await web.showsPlies(plies);
  await web.tapMove(from, to);
}

async function round(number: number, file: string) {
  const cells = (army: number) => [`${file}${army}2`, `${file}${army}3`] as const;
  await webMoves(tablet, number * 4, ...cells(1));
  await webMoves(phone, number * 4 + 1, ...cells(2));
  await expect.poll(() => shownPlies(app)).toBe(number * 4 + 2);
  await clickMove(app, ...cells(3));
  await tablet.showsPlies(number * 4 + 4);
}

async function resign(web: WebApp) {
  await web.press("Resign");
  await web.page.locator("dialog[open]").getByRole("button", { name: "Resign" }).click();
}

test("a browser hosts Radial 4 for a browser, the app and an AI, through reloads, a restart and a lost relay", async () => {
  await tablet.press("New match");
  await tablet.page.getByLabel("Gold’s name").fill("Ada");
  for (const army of ["Crimson", "Azure"]) {
    await tablet.page.getByLabel(`Who plays ${army}`).selectOption("friend");
  }
  await tablet.page.getByLabel("Who plays Jade").selectOption("dewdrop");
  await tablet.sees("Moves travel through a relay");
  await tablet.screenshot("invite-setup");
  await tablet.page.getByText("Table rules").click();
  await tablet.page.getByLabel(/^Relay/).fill(relay.url);
  await tablet.page.keyboard.press("Tab");
  expect(await tablet.run("localStorage['sixfold.relay']")).toBe(JSON.stringify(relay.url));
  await tablet.isInstalled();
  expect(hasRelayModule(tablet)).toBe(false);
  await tablet.press(/^Invite$/);
  const link = await linkOn(tablet);
  await tablet.screenshot("invite-waiting");

  await follow(phone, link.slice(0, -3));
  await phone.sees("A part of this link is missing");
  await follow(phone, link);
  await phone.page.getByLabel("Your name").fill("Bo");
  await phone.screenshot("invite-join");
  expect(hasRelayModule(phone)).toBe(false);
  await phone.press("Join");
  await phone.sees("Stand up");
  await phone.screenshot("invite-seated");
  await app.press("Play with friends");
  await (await app.find(".room-doors form input")).sendKeys(`Come and play! ${link}`);
  await app.press("Join");
  await (await app.find(".name-field input")).sendKeys("Cy");
  await app.press("Join");
  await round(0, "a");

  await phone.press("Say");
  await phone.screenshot("invite-say");
  await phone.press("Good move!");
  await tablet.sees("Bo: “Good move!”");
  await Promise.all([phone.page.reload(), app.driver.navigate().refresh()]);
  await tablet.page.reload();
  await round(1, "b");

  await tablet.restart();
  await tablet.press("To the table");
  await round(2, "g");

  await relay.kill();
  const tenSeconds = sleep(10_000);
  await Promise.all([tablet, phone].map((web) => web.sees("The relay that joins you")));
  await phone.screenshot("invite-no-relay");
  await expect.poll(() => app.text(".notices")).toContain("The relay that joins you");
  await tenSeconds;
  await relay.open();
  await round(3, "h");

  await app.press("Resign");
  await app.press("Resign");
  await resign(phone);
  // It is closed before the end, and is given the match when it next starts.
  await phone.page.getByRole("button", { name: "Watch" }).waitFor();
  await phone.page.goto("about:blank");
  await resign(tablet);
  await expect.poll(() => matchesOf(tablet)).toHaveLength(1);
  const played = await matchesOf(tablet);
  expect(played[0]).toMatch(/"Ada".*"Bo".*"Cy".*h33/s);
  await phone.restart();
  for (const core of [phone, app]) await expect.poll(() => matchesOf(core)).toEqual(played);
  expect([...tablet.faults, ...phone.faults]).toEqual([]);
}, 300_000);

test("the app hosts a team match, where arrows are shared, and removes a guest", async () => {
  await goHome(app);
  await app.press("Play with friends");
  await app.press("Leave the room");
  await app.press("Advanced");
  await (await app.find(".relay-field input")).sendKeys(`${relay.url}\t`);
  const saved = () => app.invoke<Record<string, string>>("load_preferences");
  await expect.poll(async () => (await saved()).relay).toBe(JSON.stringify(relay.url));
  await app.press("Invite friends");
  for (const army of [2, 4])
    await app.click(`:nth-child(${army} of .seat) option[value="dewdrop"]`);
  await app.press("Teams and handicaps");
  await app.press("2 teams");
  await app.press("Invite");
  const link = (await (await app.find(".share-link input")).getAttribute("value")) ?? "";

  await follow(phone, link);
  await phone.press("Say");
  await phone.press("Draw arrows for your team");
  await tapCell(phone.page, "e33");
  await app.find('[data-shape="green e33 e33"]');
  await phone.screenshot("invite-arrows");

  process.kill(app.pid, "SIGSTOP");
  onTestFinished(() => void process.kill(app.pid, "SIGCONT"));
  await phone.sees("Their device may be asleep");
  await phone.screenshot("invite-asleep");
  process.kill(app.pid, "SIGCONT");
  await phone.page.getByText("Their device may be asleep").waitFor({ state: "detached" });

  for (const name of ["More", "Guests and link", "Remove Bo"]) await app.press(name);
  await app.click("dialog dialog .danger");
  await phone.sees("This link no longer works");
});
