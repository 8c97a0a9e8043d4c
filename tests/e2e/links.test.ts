// Two friends play a match by links, in two browsers that share nothing.

import { afterAll, beforeAll, expect, test } from "vitest";
import { PHONE, WebApp } from "./harness";

let ana: WebApp;
let ben: WebApp;
beforeAll(async () => {
  ana = await WebApp.open(PHONE);
  ben = await WebApp.open(PHONE);
});
afterAll(async () => {
  await Promise.all([ana.close(), ben.close()]);
  expect([...ana.faults, ...ben.faults]).toEqual([]);
});

const picture = (web: WebApp, name: string) =>
  process.env.SIXFOLD_PICTURES && web.screenshot(`links-${name}`);

async function send(web: WebApp): Promise<string> {
  await web.press(/^Send$/);
  await web.press("Copy the link");
  await web.sees("The link is copied");
  await picture(web, "send");
  const link = await web.page.getByLabel("The link", { exact: true }).inputValue();
  await web.page.keyboard.press("Escape");
  return link;
}

const follow = (web: WebApp, link: string) => web.page.goto(web.site.url + new URL(link).hash);

async function paste(web: WebApp, message: string) {
  await web.visit();
  await web.press("Open a link");
  await web.page.getByRole("textbox").fill(message);
  await web.press("Open the link");
}

async function move(web: WebApp, from: string, to: string) {
  await web.sees("Your move");
  await web.tapMove(from, to);
}

test("a match goes to and fro as links, and no old, cut or rewritten link harms it", async () => {
  await ana.press("New match");
  await ana.press("I’m new to chess");
  await ana.press("With friends");
  await ana.page.getByLabel("Gold’s name").fill("Ana");
  await ana.page.getByRole("radio", { name: "A move a day" }).check();
  await picture(ana, "setup");
  await ana.press("Start match");
  await ana.sees("Your move");
  await ana.visit();
  await ana.press(/Your move/);
  await move(ana, "f2", "f3");
  await ana.sees("Send the link to Crimson");
  await picture(ana, "moved");
  const first = await send(ana);

  await follow(ben, first);
  await ben.page.getByLabel("Your name").fill("Ben");
  await picture(ben, "army");
  await ben.press(/Crimson · Moves next/);
  await ben.sees("Just played: Ana f3");
  await move(ben, "e7", "e5");
  await ben.showsPlies(2);
  await ben.visit();
  await ben.sees("Not sent yet");
  await picture(ben, "home");
  await ben.press(/Not sent yet/);
  const second = await send(ben);

  await paste(ana, second.slice(0, -3));
  await ana.sees("A part of the link is missing");
  await paste(ana, `Your turn! ${second} See you.`);
  await ana.sees("Just played: Ben e5");
  await follow(ana, first);
  await ana.sees("That is an old link");
  await ana.showsPlies(2);

  await move(ana, "a2", "a3");
  await ana.showsPlies(3);
  const withdrawn = await ana.invoke<string>("match_link", { id: 1 });
  await ana.press("Undo");
  await move(ana, "g2", "g4");
  await follow(ben, await send(ana));
  await ben.sees("Just played: Ana g4");
  await follow(ben, ben.site.url + withdrawn);
  await ben.sees("changes what happened after the first 2 moves");
  await picture(ben, "rewritten");
  await ben.press("Keep my version");
  await move(ben, "d8", "h4");
  await ben.sees("Send the result");
  await picture(ben, "won");
  await follow(ana, await send(ben));
  await ana.sees("Ben wins");
});
