import { signal } from "@preact/signals";
import { expect, test, vi } from "vitest";
import type { PlayerView } from "../../bindings";
import { chooseName, guestName, hasChosenName, nameForOthers, playAs } from "./guestName";

vi.mock("../../preferences", () => ({
  preference: (key: string, usual: unknown) => signal(key === "guestName" ? "Queenie" : usual),
}));

function nameOf(id: string | null, name: string) {
  playAs({ id, settings: { name } } as PlayerView);
  return guestName.value;
}

test("each player has a name in rooms, and the first keeps the one that the device had", () => {
  expect(guestName.value).toBe("Queenie");
  expect(nameOf("a", "Ana")).toBe("Queenie");
  expect([nameOf("b", "Ben"), hasChosenName()]).toEqual(["Ben", false]);
  expect(nameForOthers()).toBe("");
  chooseName("Ben");
  expect(nameForOthers()).toBe("Ben");
  expect([nameOf("b", "Benny"), hasChosenName()]).toEqual(["Benny", true]);
  expect(nameOf(null, "")).toBe("");
  chooseName("Cy");
  expect([nameOf("c", ""), nameOf("a", "Ana")]).toEqual(["Cy", "Queenie"]);
});
