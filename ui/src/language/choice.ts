// Which language is shown: the device's, until the player chooses one.

import { effect, signal, untracked } from "@preact/signals";
import { toast } from "../kit";
import { preference } from "../preferences";
import { type Catalogue, isRightToLeft, language, setLanguage, t } from ".";
import { manifestName, nearestLanguage } from "./tags";

/** Each is a file of its own in every build. It is a script, which every page's policy allows. */
const CATALOGUES = import.meta.glob<Catalogue>("/locales/*.po", { import: "default" });

export const LANGUAGES = Object.keys(CATALOGUES).map((path) => path.replace(/.*\/|\.po$/g, ""));

/** Empty for the device's. */
export const chosenLanguage = preference("language", "", (saved) =>
  LANGUAGES.some((tag) => tag === saved),
);

const spoken = signal(navigator.languages);

export const deviceLanguage = () => nearestLanguage(spoken.value, LANGUAGES);

const wanted = () => chosenLanguage.value || deviceLanguage();

async function show(tag: string) {
  // The page starts in English, so an English device needs no file.
  if (tag === language() && !chosenLanguage.peek()) return;
  try {
    const catalogue = await CATALOGUES[`/locales/${tag}.po`]?.();
    if (catalogue && tag === wanted()) setLanguage(tag, catalogue);
  } catch {
    toast(
      t("That language is not downloaded yet. Connect to the internet and open the game again."),
    );
  }
}

function markDocument() {
  const [root, tag] = [document.documentElement, language()];
  root.lang = tag;
  root.dir = isRightToLeft(tag) ? "rtl" : "ltr";
  document.querySelector("link[rel=manifest]")?.setAttribute("href", manifestName(tag));
}

let shown: Promise<void> | undefined;

/** Keeps the page in its language from now on. What is drawn after this has come needs no redraw. */
export async function followLanguage() {
  if (!shown) {
    addEventListener("languagechange", () => {
      spoken.value = navigator.languages;
    });
    effect(markDocument);
    effect(() => {
      const tag = wanted();
      shown = untracked(() => show(tag));
    });
  }
  await shown;
}
