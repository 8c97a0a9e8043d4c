import type { CharacterView, Seat } from "../bindings";

/** The characters, the weakest first. A room's page has none. */
export let cast: CharacterView[] = [];

export function setCast(characters: CharacterView[]) {
  cast = characters;
}

export const characterAt = (seat: Seat | undefined) =>
  cast.find(({ id }) => seat?.level && seat.id === id);
