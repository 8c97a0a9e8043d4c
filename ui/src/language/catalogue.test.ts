import { expect, test } from "vitest";
import { bareWordsIn, catalogueFile, usesIn } from "./extract";

const sources = import.meta.glob<string>(["/src/**/*.{ts,tsx}", "!**/*.test.*"], {
  query: "?raw",
  import: "default",
  eager: true,
});
const translations = import.meta.glob<string>(["/locales/*.po", "!**/en.po"], {
  query: "?raw",
  import: "default",
});

test("locales/en.po is current, or else `npm run extract` writes it and the translations' files", async () => {
  const uses = Object.entries(sources).flatMap(([path, source]) => usesIn(path.slice(1), source));
  await expect(await catalogueFile("en", uses)).toMatchFileSnapshot("../../locales/en.po");
  // Translators' tools lay a file out in their own way, so only its entries are tested, elsewhere.
  if (import.meta.env.MODE !== "extract") return;
  for (const [path, read] of Object.entries(translations)) {
    const file = await catalogueFile(path.replace(/.*\/|\.po$/g, ""), uses, await read());
    await expect(file).toMatchFileSnapshot(`../..${path}`);
  }
}, 60_000);

test.skipIf(import.meta.env.MODE === "extract")(
  "no markup holds words that bypass the catalogue",
  () => {
    const bare = `<p title={won ? "Yes" : t("No")} class="big">Well done {late && \`at ${"$"}{time}\`}</p>`;
    expect(bareWordsIn("a.tsx", bare).toSorted()).toEqual(["Well done", "Yes", "at"]);
    const screens = Object.entries(sources).filter(([path]) => path.endsWith(".tsx"));
    const found = screens.flatMap(([path, source]) =>
      bareWordsIn(path, source).map((it) => `${path}: ${it}`),
    );
    expect(found).toEqual([]);
  },
  60_000,
);
