// Choosing a language, with Arabic as the one that changes the most.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { launchChromium, PHONE, WebApp } from "./harness";
import { ROOT } from "./harness/process";
import { Guest, Server } from "./harness/room";
import { beginInWeb } from "./match";
import { stock } from "./shelf";
import { realLanguage } from "./wording";

const MARKS = "document.documentElement.lang + ' ' + document.documentElement.dir";

/** Notes the language in which the page first had anything to show. */
const FIRST_DRAWN = `new MutationObserver(() => {
  if (document.querySelector("#app > *")) window.firstDrawn ??= ${MARKS};
}).observe(document, { childList: true, subtree: true })`;

describe.runIf(existsSync(join(ROOT, "ui/locales/ar.po")))("on a device that speaks Arabic", () => {
  const DEVICE = { ...PHONE, locale: "ar-EG" };
  const say = (english: string) => realLanguage("ar").say(english);
  let web: WebApp;
  beforeAll(async () => {
    web = await WebApp.open(DEVICE);
    await web.context.addInitScript(FIRST_DRAWN);
  });
  afterAll(async () => {
    await web.close();
    expect(web.faults).toEqual([]);
  });

  const leftOf = async (css: string) =>
    (await web.page.locator(css).first().boundingBox())?.x ?? Number.NaN;

  test("the first paint and the manifest are in Arabic, and no other catalogue is loaded", async () => {
    await web.visit();
    expect(await web.run("firstDrawn")).toBe("ar rtl");
    await web.sees(say("New match"));
    const loaded = await web.run<string[]>(
      "performance.getEntriesByType('resource').map((it) => it.name)",
    );
    expect(loaded.flatMap((url) => url.match(/assets\/([a-z]{2})-[\w-]+\.js$/)?.[1] ?? [])).toEqual(
      ["ar"],
    );
    const manifest = "fetch(document.querySelector('[rel=manifest]').href).then((it) => it.json())";
    expect(await web.run(manifest)).toMatchObject({
      lang: "ar",
      dir: "rtl",
      description: expect.stringMatching(/\p{Script=Arabic}/u),
    });
  });

  test("the layout is mirrored, but not the board or the moves, which have figurines", async () => {
    await beginInWeb(web, { levels: [null, null] });
    expect(await leftOf('[data-cell="a1"]')).toBeLessThan(await leftOf('[data-cell="h1"]'));
    expect(await leftOf(".actions > :last-child")).toBeLessThan(
      await leftOf(".actions > :first-child"),
    );
    await web.run(`location.hash = "#/replay/${await stock(web, "1. Nf3 e5 *")}"`);
    await web.sees("♘f3");
    expect(await leftOf('[data-path="1"]')).toBeLessThan(await leftOf('[data-path="2"]'));
  });

  test("another language can be chosen offline, and is kept", async () => {
    await web.isInstalled();
    web.site.alter = () => undefined;
    await web.visit();
    await web.press(say("Language"));
    await web.press("English");
    await web.sees("New match");
    await web.visit();
    expect(await web.run("firstDrawn")).toBe("en ltr");
    await web.press("Language");
    await web.press("Follow this device");
    await web.sees(say("New match"));
  });

  test("each guest of a room has their own language", async () => {
    const [server, browser] = await Promise.all([Server.start(), launchChromium()]);
    try {
      const guests = [
        await Guest.arrive(browser, server.url, DEVICE),
        await Guest.arrive(browser, server.url),
      ];
      await guests[0]?.sees(say("Open a table"));
      await guests[1]?.sees("Open a table");
      expect(await Promise.all(guests.map(({ page }) => page.evaluate(MARKS)))).toEqual([
        "ar rtl",
        "en ltr",
      ]);
      expect(guests.flatMap(({ faults }) => faults)).toEqual([]);
    } finally {
      await browser.close();
      server.close();
    }
  });
});

test("Hindi brings its own letters, which no other language waits for", async () => {
  const LOADED = `[...document.fonts].some(
    ({ unicodeRange, status }) => unicodeRange.startsWith("U+900") && status === "loaded")`;
  for (const locale of ["en-GB", "hi-IN"]) {
    const web = await WebApp.open({ ...PHONE, locale });
    onTestFinished(() => web.close());
    await web.run("document.fonts.ready.then(() => 0)");
    expect(await web.run(LOADED), locale).toBe(locale === "hi-IN");
  }
});
