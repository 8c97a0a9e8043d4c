// One match on Radial 3, to be played through each transport.

import { expect } from "vitest";
import type { Command, TableView } from "../../ui/src/bindings";
import type { Core } from "./harness";

export const SCRIPT: (string | Command)[] = [
  "e12e14",
  "e22e24",
  { type: "undo" },
  { type: "redo" },
  { type: "agree-draw", army: 3 },
  { type: "decline-draw", army: 1 },
  "b31c33",
  "e14d34",
  { type: "set-seat", army: 1, seat: { name: "Zoë", level: null } },
  { type: "resign", army: 2 },
  "h32h34",
  { type: "resign", army: 3 },
];

/** Each library gives its players ids of its own. */
export const withoutIds = (views: unknown): unknown =>
  JSON.parse(JSON.stringify(views, (key, value) => (key === "id" ? undefined : value)));

/** Gives every view that the page was sent. */
export async function playScript(core: Core, start: object): Promise<TableView[]> {
  await core.invoke("start", { start });
  await core.recordViews();
  for (const [index, step] of SCRIPT.entries()) {
    const { turnId } = await core.invoke<TableView>("view");
    const move = { type: "move", text: step, turn: turnId };
    await core.invoke("act", { command: typeof step === "string" ? move : step });
    await expect.poll(core.views).toHaveLength(index + 1);
  }
  return core.views();
}
