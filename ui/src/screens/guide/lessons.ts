import type { Chapter, Lesson, Task } from "./chapter";
import { ARMIES } from "./chapters/armies";
import { BATTLES } from "./chapters/battles";
import { BOARDS } from "./chapters/boards";
import { CHECK, SPECIAL } from "./chapters/check";
import { GOOD_TO_KNOW } from "./chapters/goodToKnow";
import { PIECES } from "./chapters/pieces";
import { WINNING } from "./chapters/winning";

/** All that someone needs for a first match. */
export const BASICS: Chapter[] = [PIECES, BATTLES, CHECK];

export const CHAPTERS = [...BASICS, SPECIAL, WINNING, ARMIES, BOARDS, GOOD_TO_KNOW];

export const LESSONS = CHAPTERS.flatMap((chapter) => chapter.lessons);

export const MOST_STARS = 3;

/** A player's best stars, by exercise. */
export type Earned = Partial<Record<string, number>>;

export const isSolved = (earned: Earned, { id }: Task) => Boolean(earned[id]);

export const isFinished = (earned: Earned, { tasks }: Lesson) =>
  tasks.every((task) => isSolved(earned, task));

/** The stars earned in those lessons, and the stars that they hold. */
export function starsIn(earned: Earned, lessons: Lesson[]) {
  const tasks = lessons.flatMap((lesson) => lesson.tasks);
  const count = tasks.reduce((sum, { id }) => sum + (earned[id] ?? 0), 0);
  return { count, most: tasks.length * MOST_STARS };
}

/** The first lesson with an exercise still to solve. */
export const lessonDue = (earned: Earned) => LESSONS.find((it) => !isFinished(earned, it));

export const lessonAfter = (lesson: Lesson): Lesson | undefined =>
  LESSONS[LESSONS.indexOf(lesson) + 1];

/** Whether someone who has come as far as this lesson's end could play a match. */
export const leadsToMatch = (lesson: Lesson) =>
  !BASICS.flatMap((chapter) => chapter.lessons)
    .slice(0, -1)
    .includes(lesson);
