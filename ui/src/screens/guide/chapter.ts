// The shape of the course. The exercises themselves are in `crates/course/data`, by the same ids.

import type { IconNode } from "lucide";
import type { Role } from "../../bindings";
import type { Message } from "../../language";

/** The words of one exercise. */
export interface Task {
  id: string;
  asks: Message;
  /** Said once it is solved. */
  done?: Message;
}

export interface Lesson {
  id: string;
  /** Without one, it is named after its board. */
  title?: Message;
  picture: { role: Role } | { icon: IconNode } | { board: string };
  /** It opens the first exercise. A lesson without exercises is only this. */
  text: Message[];
  tasks: Task[];
}

export interface Chapter {
  title: Message;
  lessons: Lesson[];
}

type Words = Message | [asks: Message, done: Message];

/** A lesson whose exercises are named after it: `rook` and `1` make `rook-1`. */
export function lesson(about: Omit<Lesson, "tasks">, words: Record<string, Words> = {}): Lesson {
  const tasks = Object.entries(words).map(([name, given]) => {
    const [asks, done] = Array.isArray(given) ? given : [given];
    return { id: `${about.id}-${name}`, asks, done };
  });
  return { ...about, tasks };
}
