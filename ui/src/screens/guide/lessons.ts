import type { Options } from "../../bindings";
import armies from "./chapters/armies.json";
import boards from "./chapters/boards.json";
import endings from "./chapters/endings.json";
import pieces from "./chapters/pieces.json";
import special from "./chapters/special.json";
import table from "./chapters/table.json";

/** A live board. The chapters are JSON so that a Rust test can play each one through. */
export interface Exercise {
  board: string;
  /** Without it, the board's first position. */
  position?: string;
  options?: Partial<Options>;
  /** The moves to show. The reader makes Gold's, and the others follow by themselves. */
  line: string[];
  task: string;
  /** Said once the line has been played. */
  done?: string;
  estimates?: boolean;
}

export interface Lesson {
  id: string;
  title: string;
  text: string[];
  diagram?: Exercise;
}

export interface Chapter {
  title: string;
  lessons: Lesson[];
}

export const CHAPTERS = [pieces, special, endings, boards, armies, table] as Chapter[];

export const LESSONS = CHAPTERS.flatMap((chapter) => chapter.lessons);

/** The place of a lesson, or of the one about a board such as `radial-5`. Otherwise the first. */
export function placeOf(name: string): number {
  const id = name.replace(/-\d$/, "");
  return Math.max(
    0,
    LESSONS.findIndex((lesson) => lesson.id === id),
  );
}
