import { Key } from "selenium-webdriver";
import { expect, test } from "vitest";
import { goHome, tableOf } from "./harness";
import { CLUB, game, HOSTILE, played, saved, stock, textsOf, visit } from "./shelf";
import { sitDown } from "./sitter";

const me = sitDown();
const titles = () => textsOf(me.app, ".match h2");
const lists = (...expected: string[]) => expect.poll(titles).toEqual(expected);
const reopen = () => visit(me.app, "library", ".match");

async function search(text: string) {
  await me.app.driver.executeScript(
    `const box = document.querySelector("[type=search]");
    box.value = arguments[0];
    box.dispatchEvent(new Event("input"));`,
    text,
  );
}

test("Home and the menu lead to the library, which says what belongs in it", async () => {
  await me.app.press("Saved matches");
  await me.sees(".empty", "No matches yet");
  await goHome(me.app);
  me.app.desktop.pressKeys("ctrl+l");
  await me.sees("h1", "Saved matches");
});

test("a card shows the position, players, result, board, length and date", async () => {
  await played(me.app, "radial-3", 5, ["Ana"]);
  await stock(me.app, CLUB);
  await reopen();
  await lists("Cy vs Ben", "Ana vs Zoë", "Ben vs Ana", "Zoë vs Ben", "Ana, Crimson, Azure");
  await me.sees(".match:nth-child(4)", "Zoë wins · Checkmate");
  await me.sees(".match:nth-child(4)", "Classic · 7 moves · 9 Mar 2024 · Club night");
  await me.counts('.match:nth-child(4) [data-piece="f7 queen 1"]', 1);
});

test("search, filters and sorting narrow and order the list", async () => {
  await (await me.app.find("[type=search]")).sendKeys("zoe");
  await lists("Ana vs Zoë", "Zoë vs Ben");
  await me.choose("Result", "gold-won");
  await lists("Zoë vs Ben");
  await me.choose("Board", "radial-3");
  await me.app.press("Show all matches");
  await me.choose("Result", "unfinished");
  await lists("Cy vs Ben", "Ana, Crimson, Azure");
  await me.choose("Result", null);
  await me.choose("Board", "classic");
  await me.choose("Sort by", "oldest");
  await lists("Ben vs Ana", "Cy vs Ben", "Ana vs Zoë", "Zoë vs Ben");
});

test("Back from a replay finds the list as it was", async () => {
  await me.app.press("Replay Cy vs Ben");
  await me.app.find("main.replay");
  await me.app.press("Back");
  await lists("Ben vs Ana", "Cy vs Ben", "Ana vs Zoë", "Zoë vs Ben");
  await me.choose("Board", null);
  await me.choose("Sort by", "recent");
});

test("each named player has a record, which leads to their matches", async () => {
  await stock(me.app, game("Zoë Lee", "ANA", "2020.01.01", "1. e4 1-0"));
  await me.app.press("Players");
  await expect
    .poll(async () => (await textsOf(me.app, "tbody tr")).sort())
    .toEqual(["Ana012", "Ben011", "Zoë Lee100", "Zoë200"]);
  await me.app.press("Zoë");
  await lists("Ana vs Zoë", "Zoë vs Ben");
  await me.app.press("Stop showing only the matches of Zoë");
  await me.app.press("Delete Zoë Lee vs ANA");
  await me.counts(".deleted", 1);
  await search("Ana, Crimson");
  await lists("Ana, Crimson, Azure");
  await search("");
});

test("a new name is kept, and an empty one takes it away", async () => {
  await me.app.press("Rename Ben vs Ana");
  await (await me.app.find("dialog input")).sendKeys("The long draw", Key.ENTER);
  await expect.poll(titles).toContain("The long draw");
  expect((await saved(me.app, "long draw")).total).toBe(1);
  await me.app.press("Rename The long draw");
  await (await me.app.find("dialog input")).sendKeys(" ", Key.ENTER);
  await expect.poll(titles).toContain("Ben vs Ana");
});

test("deleting can be undone, each match by itself", async () => {
  await me.app.press("Delete Cy vs Ben");
  await me.app.press("Delete Ben vs Ana");
  await me.sees(".list-head", "3 matches");
  expect(await me.app.text(":focus")).toBe("Undo");
  await me.app.press("Undo deleting Cy vs Ben");
  await me.sees(".list-head", "4 matches");
  await reopen();
  await lists("Cy vs Ben", "Ana vs Zoë", "Zoë vs Ben", "Ana, Crimson, Azure");
});

test("Recently deleted brings a match back once the list has moved on", async () => {
  await me.app.press("Recently deleted");
  await lists("Ben vs Ana", "Zoë Lee vs ANA");
  await me.app.press("Restore Ben vs Ana");
  await lists("Zoë Lee vs ANA");
  await me.app.press("Matches");
  await me.sees(".list-head", "5 matches");
  await me.app.press("Delete Ben vs Ana");
  await me.counts(".deleted", 1);
  await reopen();
});

test("an unfinished match resumes, and can be deleted while it is open", async () => {
  await me.app.press("Resume Ana, Crimson");
  await me.reaches(5);
  expect((await tableOf(me.app)).scene.board).toBe("radial-3");
  await reopen();
  await me.app.press("Delete Ana, Crimson");
  await me.counts(".deleted", 1);
  await me.app.driver.executeScript("location.hash = '#/table'");
  await me.app.find(".home-screen");
  expect((await saved(me.app, "Ana")).total).toBe(1);
});

test("pages skip no match, even after a deletion", async () => {
  const names = Array.from({ length: 30 }, (_, index) => `Pupil ${index + 10}`);
  await stock(me.app, names.map((name) => game(name, "Tutor", "2020.01.01", "1. e4 *")).join(""));
  await reopen();
  await search("pupil");
  await me.choose("Sort by", "name");
  await me.sees(".match", "Pupil 10");
  await me.app.press("Delete Pupil 10");
  await me.sees(".pager", "1–23 of 29");
  await me.app.press("Next page");
  await lists(...names.slice(24).map((name) => `${name} vs Tutor`));
});

test("names, events and comments stay text on every screen", async () => {
  const moves = `1. e4 {${HOSTILE}} 1-0`;
  const id = await stock(me.app, `[Event "${HOSTILE}"]\n${game(HOSTILE, "Cy", "?", moves)}`);
  const showsText = async (css: string) => {
    await me.sees(css, HOSTILE);
    expect(await me.app.count("img")).toBe(0);
  };
  await search(HOSTILE);
  await lists(`${HOSTILE} vs Cy`);
  await me.app.press("Players");
  await showsText(".records");
  await visit(me.app, `replay/${id}`, "main.replay");
  await showsText(".told.comment");
  await me.app.press("Details");
  await showsText(".facts");
  expect(await me.app.driver.getTitle()).toBe("Sixfold Chess");
});
