// How soon a move reaches the other players through a relay on loopback: a host and two guests, each
// in its own browser, from the mover's press until another's page hears of it, and its board holds it.

import { TABLET, WebApp } from "../harness";
import { Relay } from "../harness/relay";
import { print } from "./measure";

const PROBE = `{
  const now = () => performance.timeOrigin + performance.now();
  window.probe = { arrived: {} };
  addEventListener("pointerdown", () => { probe.pressed = now(); }, true);
  new MutationObserver(() => {
    for (const { dataset } of document.querySelectorAll(".entered")) probe.arrived[dataset.mark] ??= now();
  }).observe(document, { subtree: true, childList: true });
}; 0`;
/** Notes when a worker hands the page a view of the table, which is the only long message in play. */
const EAR = `{
  window.heard = [];
  window.Worker = class extends Worker {
    constructor(url, options) {
      super(url, options);
      this.addEventListener("message", ({ data }) => {
        if (String(data.deliveries ?? data.text).length > 1000) heard.push(performance.timeOrigin + performance.now());
      });
    }
  };
}`;
/** Long enough for every page to be idle again. */
const PAUSE_MS = 400;

const relay = await Relay.start();
const [host, ...guests] = [
  await WebApp.open(TABLET),
  await WebApp.open(TABLET),
  await WebApp.open(TABLET),
] as const;
const players = [host, ...guests];

for (const player of players) await player.context.addInitScript(EAR).then(() => player.visit());

await host.introduce();
await host.press("New match");
await host.page.locator('[data-board="radial-3"]').click();
await host.press("With friends");
await host.page.getByText("Table rules").click();
await host.page.getByLabel(/^Relay/).fill(relay.url);
await host.page.keyboard.press("Tab");
await host.press(/^Invite$/);
const link = await host.page.getByLabel("The link", { exact: true }).inputValue();
for (const guest of guests) {
  await guest.page.goto(guest.site.url + link.slice(link.indexOf("#")));
  await guest.press("Join");
  await guest.page.waitForSelector(".room-seat, [data-plies]");
}
for (const player of players) await player.showsPlies(0).then(() => player.run(PROBE));

const [heard, shown]: [number[], number[]] = [[], []];
let plies = 0;
for (const rank of [2, 3]) {
  for (const file of "abcdefgh") {
    for (const [seat, mover] of players.entries()) {
      const to = `${file}${seat + 1}${rank + 1}`;
      await mover.tapMove(`${file}${seat + 1}${rank}`, to);
      await mover.page.waitForTimeout(PAUSE_MS);
      await mover.showsPlies(++plies);
      const pressed = await mover.run<number>("probe.pressed");
      for (const other of players.filter((it) => it !== mover)) {
        await other.showsPlies(plies);
        heard.push((await other.run<number>(`heard.find((time) => time > ${pressed})`)) - pressed);
        shown.push((await other.run<number>(`probe.arrived["entered ${to}"]`)) - pressed);
      }
    }
  }
}
print("through the relay", { "to another's page": heard, "to another's board": shown });
await Promise.all(players.map((player) => player.close()));
relay.close();
