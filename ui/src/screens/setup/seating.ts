// Who sits where in a plan. A seat holds its player's id, and its name is only a label.

import type { PlayerView, Seat } from "../../bindings";
import {
  EVEN_TERMS,
  FRIEND,
  NOBODY,
  type Plan,
  type PlannedSeat,
  SUGGESTED,
  termsOf,
} from "./plan";

/** Someone at this device. */
export const isPerson = ({ level, friend }: PlannedSeat) => level === null && !friend;

/** The armies whose seats fit. */
export const armiesWhere = (
  seats: PlannedSeat[],
  fits: (seat: PlannedSeat, army: number) => unknown,
) => seats.flatMap((seat, index) => (fits(seat, index + 1) ? [index + 1] : []));

/** Help and handicap belong to whoever sits there, and leave with them. */
export function withSeat(plan: Plan, index: number, seat: PlannedSeat, terms = EVEN_TERMS): Plan {
  return { ...plan, seats: plan.seats.with(index, seat), terms: termsOf(plan).with(index, terms) };
}

const withoutSeats = (
  plan: Plan,
  leaves: (seat: PlannedSeat, index: number) => PlannedSeat | false,
) =>
  plan.seats.reduce((changed: Plan, seat, index) => {
    const next = leaves(seat, index);
    return next ? withSeat(changed, index, next) : changed;
  }, plan);

/** The plan with a player at a seat, on the terms of their settings, and at no other. */
export function withPlayer(plan: Plan, index: number, { id, settings }: PlayerView): Plan {
  const { name, help, handicap, headStart } = settings;
  const others = withoutSeats(plan, (seat) => isPerson(seat) && !!id && seat.id === id && NOBODY);
  return withSeat(others, index, { name, level: null, id }, { ...handicap, headStart, help });
}

/** People take the first seats, and AIs the rest. */
export const withPeople = (plan: Plan, count: number): Plan =>
  withoutSeats(plan, (seat, index) =>
    index < count ? !isPerson(seat) && NOBODY : seat.level === null && SUGGESTED,
  );

/** The player takes the first seat, and friends the rest. */
export const withFriends = (plan: Plan): Plan =>
  withoutSeats(withPeople(plan, 1), (_, index) => index > 0 && FRIEND);

/** The first seat of a person with no name, or else the first of an AI; -1 if there is neither. */
export function freeSeat(seats: Seat[]): number {
  const unnamed = seats.findIndex((seat) => isPerson(seat) && !seat.name);
  return unnamed >= 0 ? unnamed : seats.findIndex((seat) => !isPerson(seat));
}

/** Gives seats their players' present names and empties those of removed players. */
export function withRoster(plan: Plan, roster: PlayerView[], cast: Seat[]): Plan {
  const isGone = (seat: Seat) => !!seat.id && !roster.some(({ id }) => id === seat.id);
  const kept = withoutSeats(plan, (seat) => isPerson(seat) && isGone(seat) && NOBODY);
  // A seat without an id has only its name to go by.
  const labelled = (seat: PlannedSeat): PlannedSeat => {
    const isThis = (id: Seat["id"], name: string) =>
      seat.id ? id === seat.id : name !== "" && name === seat.name;
    if (!isPerson(seat)) return cast.find(({ id, name }) => isThis(id, name)) ?? seat;
    const player = roster.find(({ id, settings }) => isThis(id, settings.name));
    return player ? { name: player.settings.name, level: null, id: player.id } : seat;
  };
  return { ...kept, seats: kept.seats.map(labelled) };
}

/** Seats the player who is playing on Home. Opponents that another player chose give way. */
export function withPresent(plan: Plan, armies: number, player: PlayerView): Plan {
  const seats = plan.seats.slice(0, armies);
  const people = seats.filter(isPerson);
  const isOwn = (seat: Seat) =>
    (seat.id ?? null) === player.id && seat.name === player.settings.name;
  if (people.length === 0 || people.some(isOwn)) return plan;
  const [first, ...rest] = people;
  if (rest.length > 0 && !player.settings.name) return plan;
  const index = seats.indexOf(people.find(({ name }) => !name) ?? (first as Seat));
  const seated = withPlayer(plan, index, player);
  const isAnothers = rest.length === 0 && Boolean(first?.id);
  return isAnothers ? withoutSeats(seated, (seat) => seat.level !== null && SUGGESTED) : seated;
}

/** Fills the seats that are left to be suggested, with characters who are not at the table yet. */
export function withSuggestions(plan: Plan, armies: number, suggestions: Seat[]): Plan {
  const chosen = plan.seats.slice(0, armies).filter((seat) => !seat.suggested);
  const free = suggestions.filter(({ name }) => !chosen.some((seat) => seat.name === name));
  const fill = (seat: PlannedSeat) =>
    seat.suggested ? { ...(free.shift() ?? suggestions.at(-1) ?? seat), suggested: true } : seat;
  return { ...plan, seats: plan.seats.map(fill) };
}
