// How soon a move reaches the other players through a relay on loopback: a host and two guests, each
// in its own browser, from the mover's press until another's board holds the move.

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
/** Long enough for every page to be idle again. */
const PAUSE_MS = 400;

const relay = await Relay.start();
const [host, ...guests] = [
  await WebApp.open(TABLET),
  await WebApp.open(TABLET),
  await WebApp.open(TABLET),
] as const;
const players = [host, ...guests];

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

const times: number[] = [];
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
        times.push((await other.run<number>(`probe.arrived["entered ${to}"]`)) - pressed);
      }
    }
  }
}
print("through the relay", { "move to another player": times });
await Promise.all(players.map((player) => player.close()));
relay.close();
