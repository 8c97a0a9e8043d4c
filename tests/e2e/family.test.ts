// Several people at one device: each keeps their own matches, rating, help and opponents.

import { afterAll, beforeAll, expect, test } from "vitest";
import type { PlayerView } from "../../ui/src/bindings";
import { tableOf, WebApp } from "./harness";

let web: WebApp;

beforeAll(async () => {
  web = await WebApp.open({ viewport: { width: 390, height: 664 }, hasTouch: true });
});
afterAll(() => web.close());

const open = (screen: string) => web.page.evaluate(`location.hash = "#/${screen}"`);
const goldsName = () => web.page.getByLabel("Gold’s name");
const helpIsOn = () =>
  web.page.getAttribute('[aria-label="Danger signs for Gold"]', "aria-pressed");
const names = async () => (await web.invoke<PlayerView[]>("players")).map((it) => it.settings.name);

async function edit(name: string) {
  await open("players");
  await web.press(`Edit ${name}`);
}

async function saveAs(name: string) {
  await web.page.getByLabel("Name", { exact: true }).fill(name);
  await web.press("Save");
  await web.page.getByRole("heading", { name, exact: true }).waitFor();
}

async function newMatch() {
  await open("home");
  await web.press("New match");
}

test("a beginner gets help and the gentlest opponent, and names herself during the match", async () => {
  await web.press("New match");
  await web.press(/new to chess/);
  expect(await helpIsOn()).toBe("true");
  await web.press("Start match");
  await web.tapMove("e2", "e4");
  await web.showsPlies(2);
  await open("settings");
  await goldsName().fill("Ana");
  await goldsName().blur();
  await expect.poll(names).toEqual(["Ana"]);
  expect((await tableOf(web)).seats.map(({ name }) => name)).toEqual(["Ana", "Dewdrop"]);
  await web.invoke("act", { command: { type: "resign", army: 1 } });
});

test("a rename carries her record, and her seat in Setup", async () => {
  await edit("Ana");
  await saveAs("Anna");
  await web.sees("0 won · 0 drawn · 1 lost");
  await newMatch();
  expect(await goldsName().inputValue()).toBe("Anna");
});

test("the next player is asked for himself, and gets neither her help nor her opponents", async () => {
  await open("players");
  await web.press("Add");
  await saveAs("Ben");
  await web.press("Play as Ben");
  await newMatch();
  await web.press(/play often/);
  expect([await goldsName().inputValue(), await helpIsOn()]).toEqual(["Ben", "false"]);
  await web.press("Start match");
  await web.page.waitForSelector("main.table");
  expect((await tableOf(web)).seats[1]?.rating).toBeGreaterThan(1200);
  await web.invoke("act", { command: { type: "resign", army: 1 } });
  await open("home");
  await web.page.getByRole("button", { name: "Ben: change player" }).waitFor();
  const [, ben] = await web.invoke<PlayerView[]>("players");
  expect(ben?.ladders.find(({ family }) => family === "radial")?.matches).toBe(1);
});

test("shared games carry nobody's progress, and a backup everybody's", async () => {
  await open("library");
  expect(String(await web.downloadBy("Share these matches"))).not.toContain("sixfold-profile");
  const backup = String(await web.downloadBy("Back up everything"));
  expect(backup.match(/^%sixfold-profile/gm)).toHaveLength(2);
  // The oldest comes first, so that a restored library lists them as this one does.
  expect(backup.match(/(?<=^\[White ")\w+/gm)).toEqual(["Anna", "Ben"]);
});

test("two players are joined, and a removed one does not come back through Setup", async () => {
  await edit("Anna");
  await web.press("Merge with…");
  await web.page.getByLabel("The other player").selectOption({ label: "Ben" });
  await web.press("Merge them");
  await expect.poll(names).toEqual(["Anna"]);
  await newMatch();
  expect(await goldsName().inputValue()).toBe("Anna");
  await edit("Anna");
  await web.press("Remove");
  await web.press("Remove for good");
  await expect.poll(names).toEqual([]);
  await newMatch();
  await web.press(/know the moves/);
  await web.press("Start match");
  await web.page.waitForSelector("main.table");
  expect(await names()).toEqual([""]);
});

test("a name typed over a player's in mid-match asks whether it is someone else", async () => {
  const accepted = () => goldsName().inputValue();
  const retype = async (name: string) => {
    await goldsName().fill(name);
    await web.page.getByRole("button", { name: "Close" }).tap({ force: true });
    await web.sees(`Who is ${name}?`);
  };
  await web.press("Gold’s seat");
  await goldsName().fill("Bo");
  await goldsName().blur();
  await expect.poll(accepted).toBe("Bo");
  await retype("Cousin");
  await web.press("Someone else");
  await expect.poll(accepted).toBe("Cousin");
  expect(await names()).toEqual(["Bo", "Cousin"]);
  await retype("Cy");
  await web.press("Cousin, with a new name");
  await expect.poll(accepted).toBe("Cy");
  expect(await names()).toEqual(["Bo", "Cy"]);
  await web.press("Close");
});

test("a comment being typed survives Back and a reload, and so does a review", async () => {
  const pgn = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1 b5 7. Bb3 d6 *";
  const { first: id } = await web.invoke<{ first: number }>("import_files", {
    files: [await web.hold(pgn)],
  });
  const saved = () => web.invoke<string>("match_pgn", { id });
  const type = async (text: string) => {
    await open(`replay/${id}`);
    await web.page.waitForSelector("main.replay");
    await web.page.keyboard.press("a");
    await web.page.getByLabel("Comment", { exact: true }).fill(text);
  };
  await type("First thoughts");
  await web.page.goBack();
  await expect.poll(saved).toContain("First thoughts");
  await type("One paragraph.\n\nAnd another.");
  await web.page.reload();
  await web.sees("And another.");
  expect(await saved()).toMatch(/One paragraph\.\n\nAnd another\./);

  await open("home");
  await open(`replay/${id}/review`);
  await web.page.waitForSelector('[data-review="running"]', { state: "attached" });
  await open("home");
  await web.page.reload();
  await open(`replay/${id}`);
  await web.page.waitForSelector('[data-review="complete"]', { state: "attached" });
  expect(web.faults).toEqual([]);
}, 180_000);
