import type { TableState } from "../../backend/table";
import type { Scene } from "../../bindings";
import { t } from "../../language";
import { about, listOf, playerName } from "../../words";
import { youOf } from "./sitting";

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
export function leadWords(state: TableState): string {
  const [{ scene, seats }, you] = [state, youOf(state)];
  const [leader, ally] = scene.leaders;
  if (!leader) return t("Nobody is ahead on points.");
  const [points, target] = [pointsOf(scene, leader), targetOf(scene) ?? 0];
  const [isNear, needed] = [target > points && points >= target / 2, target - points];
  if (ally) {
    const who = you && scene.leaders.includes(you) ? "you" : "other";
    const names = listOf(scene.leaders.map((army) => playerName(seats, army)));
    return t(
      isNear
        ? "{who, select, you {Your team needs} other {{names} need}} {needed, plural, one {# more point} other {# more points}} to win."
        : "{who, select, you {Your team leads} other {{names} lead}} with {points, plural, one {# point} other {# points}}.",
      { who, names, points, needed },
    );
  }
  return t(
    isNear
      ? "{who, select, you {You need} other {{name} needs}} {needed, plural, one {# more point} other {# more points}} to win."
      : "{who, select, you {You lead} other {{name} leads}} with {points, plural, one {# point} other {# points}}.",
    { ...about(seats, leader, you), points, needed },
  );
}

/** Who can win the race with their next move. It never tells whether there is a mate. */
export function raceWarning(state: TableState): string | undefined {
  const { race, turn } = state.scene;
  const [army] = race?.aboutToWin ?? [];
  if (!army) return undefined;
  return t(
    army === turn
      ? "{who, select, you {You can win the race with this move!} other {{name} can win the race with this move!}}"
      : "{who, select, you {You are one capture from winning!} other {Watch out! {name} is one capture from winning.}}",
    about(state.seats, army, youOf(state)),
  );
}
