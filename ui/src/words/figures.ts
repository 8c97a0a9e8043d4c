// Numbers and lists, as the player's language writes them.

import { locale, t } from "../language";

export const listOf = (items: string[]) => new Intl.ListFormat(locale()).format(items);

/** Facts that each stand alone, side by side. Those that do not apply are left out. */
export const factsOf = (facts: (string | 0 | false | null | undefined)[]) =>
  facts.filter(Boolean).join(" · ");

/** Making a formatter costs far more than using one, and the table uses some on every move. */
function formatter(options: Intl.NumberFormatOptions) {
  let made: { tag: string; format: Intl.NumberFormat } | undefined;
  return (value: number) => {
    const tag = locale();
    if (made?.tag !== tag) made = { tag, format: new Intl.NumberFormat(tag, options) };
    return made.format.format(value);
  };
}

export const figure = formatter({});

export const percentWords = formatter({ style: "unit", unit: "percent" });

export const pointsWords = (points: number) =>
  t("{points, plural, one {# point} other {# points}}", { points });

export const placeWords = (place: number) =>
  t("{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}", { place });
