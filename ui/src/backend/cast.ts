import type { Seat } from "../bindings";

/** The characters, the weakest first, each as the seat that it takes. A room's page has none. */
export let cast: Seat[] = [];

export function setCast(characters: Seat[]) {
  cast = characters;
}

export const characterAt = (seat: Seat | undefined) =>
  cast.find(({ id }) => seat?.id === id && seat?.level !== null);
