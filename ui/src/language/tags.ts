/** The first of the device's languages that is on offer. Another region's or script's will do. */
export function nearestLanguage(wanted: readonly string[], offered: string[]): string {
  const baseOf = (tag: string) => tag.split(/[-_]/)[0]?.toLowerCase();
  const fits = wanted.flatMap((tag) => [
    ...offered.filter((it) => it.toLowerCase() === tag.toLowerCase()),
    ...offered.filter((it) => baseOf(it) === baseOf(tag)),
  ]);
  return fits[0] ?? "en";
}

/** What a language calls itself. */
export function ownName(tag: string): string {
  const name = new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
  return name.charAt(0).toLocaleUpperCase(tag) + name.slice(1);
}

/** The web app's manifest in a language. */
export const manifestName = (tag: string) => `manifest${tag === "en" ? "" : `-${tag}`}.webmanifest`;
