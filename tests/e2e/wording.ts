// The languages that a test can be run in, and what it reads off a screen in one.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { BrowserContext } from "playwright-core";
import { keyOf } from "../../ui/src/language";
import { entriesOf, reworded } from "../../ui/src/language/po";
import { ROOT } from "./harness/process";

const entriesFor = (tag: string) =>
  entriesOf(readFileSync(join(ROOT, `ui/locales/${tag}.po`), "utf8"));

export interface Wording {
  /** Makes the pages of a browser speak it. */
  install(context: BrowserContext): Promise<void>;
  /** What an English message looks like in it, whatever its values. */
  say(english: string): RegExp;
}

const escaped = (text: string) => text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&").replace(/\s/g, "\\s");

function sayer(tag: string, reword = (text: string) => text): Wording["say"] {
  const entries = entriesFor(tag);
  return (english) => {
    const patterns = entries
      .filter((entry) => entry.english === english)
      .map(({ translation }) => reworded(translation, reword))
      .map((parts) => parts.map((it) => (typeof it === "string" ? escaped(it) : ".*")).join(""));
    if (patterns.length === 0) throw new Error(`The catalogue has no message “${english}”`);
    return new RegExp(`^(${patterns.join("|")})$`);
  };
}

const choosing = (tag: string) =>
  `if (location.origin !== "null") localStorage.setItem("sixfold.language", '"${tag}"')`;

export const realLanguage = (tag: string): Wording => ({
  install: async (context) => void (await context.addInitScript(choosing(tag))),
  say: sayer(tag),
});

const ACCENTED = [..."áƀçðéƒĝĥíĵķļɱñóþɋŕšţúṽŵẋýž"];

/** It leaves no plain letter but those of the markup. */
const accented = (text: string) =>
  text.replace(/<\/?\w+\/?>|[a-z]/gi, (found) => {
    const letter = ACCENTED[found.toLowerCase().charCodeAt(0) - "a".charCodeAt(0)] ?? found;
    return /^[A-Z]$/.test(found) ? letter.toUpperCase() : letter;
  });

/** "And" and the months come from `Intl`, so here they come in Greek. */
const GREEK_INTL = `for (const name of ["ListFormat", "DateTimeFormat", "RelativeTimeFormat"]) {
  Intl[name] = class extends Intl[name] { constructor(_, options) { super("el", options); } };
}`;

/** English with accents on every letter. It is served in place of the English catalogue's script. */
export function madeUpLanguage(): Wording {
  const messages = entriesFor("en").map((it) => [keyOf(it), reworded(it.english, accented)]);
  const body = `export default ${JSON.stringify(Object.fromEntries(messages))}`;
  return {
    async install(context) {
      await context.addInitScript(`${choosing("en")}; ${GREEK_INTL}`);
      await context.route(/\/assets\/en-[\w-]+\.js$/, (route) =>
        route.fulfill({ contentType: "text/javascript", body }),
      );
    },
    say: sayer("en", accented),
  };
}

/** Runs in the page. All that it shows or has read aloud, but for what is marked with a language. */
export function textsOnPage(): string[] {
  const ATTRIBUTES = [
    "aria-label",
    "aria-valuetext",
    "aria-description",
    "aria-roledescription",
    "title",
    "placeholder",
    "alt",
    "label",
  ];
  return [...document.body.querySelectorAll("*")]
    .filter((element) => !element.closest("body [lang], code, script, style"))
    .flatMap((element) => [
      ...ATTRIBUTES.map((name) => element.getAttribute(name)),
      element.matches(".seat input:read-only") ? (element as HTMLInputElement).value : null,
      ...[...element.childNodes].map((node) =>
        node instanceof Text && !element.matches("textarea") ? node.data : null,
      ),
    ])
    .filter((text) => text !== null);
}

/** Runs in the page. The texts that do not fit their box, their button or the screen. */
export function cutTextsOnPage(): string[] {
  const SLACK_PX = 2;
  // These are cut on purpose, or not drawn at all.
  const EXEMPT =
    ".spoken, .steps, .opening, .match-title, .match h2, .move-entry, svg, option, textarea";
  const isCut = (text: Text, holder: Element) => {
    const range = document.createRange();
    range.selectNodeContents(text);
    const drawn = range.getBoundingClientRect();
    for (let box: Element | null = holder; box; box = box.parentElement) {
      const { overflowX, overflowY, position, clipPath } = getComputedStyle(box);
      const { left, right, top, bottom, width, height } = box.getBoundingClientRect();
      if (clipPath !== "none" || (overflowX !== "visible" && width * height <= 1)) return false;
      // A strip that scrolls sideways hides nothing for good.
      if (overflowX === "auto" && box.scrollWidth > 1.5 * width) return false;
      const sticksOut = drawn.left < left - SLACK_PX || drawn.right > right + SLACK_PX;
      // A font's box is taller than its letters.
      const slack = Number.parseFloat(getComputedStyle(holder).fontSize) / 2;
      const hangsOut = drawn.top < top - slack || drawn.bottom > bottom + slack;
      if (sticksOut && (overflowX !== "visible" || box.matches("button, .card"))) return true;
      if (overflowY === "auto" || position === "fixed") return false;
      if (hangsOut && (overflowY !== "visible" || box.matches("button"))) return true;
    }
    return false;
  };
  const pen = document.createElement("canvas").getContext("2d");
  const overflows = (field: Element, words: string) => {
    const { font, paddingLeft, paddingRight } = getComputedStyle(field);
    const room =
      field.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight);
    if (pen) pen.font = font;
    return (pen?.measureText(words).width ?? 0) > room + SLACK_PX;
  };
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const shown = [...scope.querySelectorAll("*")].filter((it) =>
    it.checkVisibility({ opacityProperty: true, visibilityProperty: true }),
  );
  return shown.flatMap((element) => {
    if (element.closest(EXEMPT)) return [];
    const inField =
      element instanceof HTMLSelectElement
        ? element.selectedOptions[0]?.text
        : element instanceof HTMLInputElement && element.placeholder;
    if (inField) return element.clientWidth > 1 && overflows(element, inField) ? [inField] : [];
    const texts = [...element.childNodes].filter((node) => node instanceof Text);
    return texts.filter((text) => text.data.trim() && isCut(text, element)).map(({ data }) => data);
  });
}
