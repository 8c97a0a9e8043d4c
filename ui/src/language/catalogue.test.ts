import { expect, test } from "vitest";
import { englishCatalogue } from "./extract";

const files = import.meta.glob<string>(["/src/**/*.{ts,tsx}", "!**/*.test.*"], {
  query: "?raw",
  import: "default",
  eager: true,
});

test("locales/en.po is current, or else `npm run extract` writes it", async () => {
  const sources = Object.entries(files).map(([path, source]) => [path.slice(1), source]);
  const catalogue = await englishCatalogue(Object.fromEntries(sources));
  await expect(catalogue).toMatchFileSnapshot("../../locales/en.po");
}, 60_000);
