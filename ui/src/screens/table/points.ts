import type { Scene, Seat } from "../../bindings";
import { countOf, listOf, playerName } from "../../words";

/** The points that win, in a race. */
export const targetOf = ({ options }: Scene) =>
  options.victory === "points" ? options.target : undefined;

/** An army's points as they count: in a race or a call, its team's. */
export const pointsOf = ({ scores }: Scene, army: number) => scores[army - 1]?.teamPoints ?? 0;

/** How much of the way to the target the army's team has come, from 0 to 1. */
export function progressOf(scene: Scene, army: number): number | undefined {
  const target = targetOf(scene);
  return target && Math.min(1, pointsOf(scene, army) / target);
}

/** Who leads, and in the second half of a race how near they are to winning it. */
export function leadWords(scene: Scene, seats: Seat[]): string {
  const [leader, ally] = scene.leaders;
  if (!leader) return "Nobody leads on points.";
  const names = listOf(scene.leaders.map((army) => playerName(seats, army)));
  const [points, target] = [pointsOf(scene, leader), targetOf(scene) ?? 0];
  const lead = `${names} lead${ally ? "" : "s"}`;
  return target > points && points >= target / 2
    ? `${lead}, ${countOf(target - points, "point")} from winning.`
    : `${lead} with ${countOf(points, "point")}.`;
}

/** Who can win the race with their next move. It never tells whether there is a mate. */
export function raceWarning({ race, turn }: Scene, seats: Seat[]): string | undefined {
  const [army] = race?.aboutToWin ?? [];
  if (!army) return undefined;
  const name = playerName(seats, army);
  return army === turn
    ? `${name} can win the race with this move!`
    : `Watch out! ${name} is one capture from winning.`;
}
