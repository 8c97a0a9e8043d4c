import { expect, test } from "vitest";
import type { PlayerView } from "../../bindings";
import { NOBODY, type Plan, SUGGESTED, termsOf, USUAL_PLAN } from "./plan";
import {
  withPeople,
  withPlayer,
  withPresent,
  withRoster,
  withSeat,
  withSuggestions,
} from "./seating";

const player = (id: string, name: string, help = false) =>
  ({
    id,
    settings: { name, help, handicap: { odds: [], clock: null }, headStart: 0 },
  }) as unknown as PlayerView;
const [ANA, BEN] = [player("a", "Ana", true), player("b", "Ben")];
const character = (name: string) => ({ name, level: 1, rating: 200, id: name.toLowerCase() });
const names = (plan: Plan) => plan.seats.slice(0, 4).map(({ name }) => name);
const BOTH = withPlayer(withPlayer(USUAL_PLAN, 0, ANA), 1, BEN);

test("a seat follows a rename, and is emptied by a removal", () => {
  const plan = withRoster(BOTH, [player("a", "Anna"), player("c", "Ben")], []);
  expect(plan.seats.slice(0, 2)).toEqual([{ name: "Anna", level: null, id: "a" }, NOBODY]);
});

test("a plan that holds only names finds its players and characters", () => {
  const seats = [{ name: "Ben", level: null }, ...Array(5).fill({ name: "Wasp", level: 4 })];
  const plan = withRoster({ ...USUAL_PLAN, seats }, [ANA, BEN], [character("Wasp")]);
  expect(plan.seats.slice(0, 2).map(({ id }) => id)).toEqual(["b", "wasp"]);
});

test("an AI takes on nothing of the person whose seat it gets", () => {
  const plan = withPeople(withPlayer(BOTH, 1, ANA), 1);
  expect([plan.seats[1], termsOf(plan)[1]?.help]).toEqual([SUGGESTED, undefined]);
});

test("whoever is playing on Home is seated, without the last player's help or opponents", () => {
  const anas = withSeat(withPlayer(USUAL_PLAN, 0, ANA), 1, character("Ember"));
  expect(withPresent(anas, 4, ANA)).toBe(anas);
  const bens = withPresent(anas, 4, BEN);
  expect([names(bens), termsOf(bens)[0]?.help]).toEqual([["Ben", "", "", ""], false]);
  expect(withPresent(BOTH, 4, BEN)).toBe(BOTH);
});

test("a character who has been chosen is not suggested too", () => {
  const suggestions = ["Kite", "Moth", "Snail"].map(character);
  const plan = withSuggestions(withSeat(USUAL_PLAN, 3, character("Kite")), 4, suggestions);
  expect(names(plan)).toEqual(["", "Moth", "Snail", "Kite"]);
});
