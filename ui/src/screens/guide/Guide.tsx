import "./guide.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { ExerciseTry } from "../../bindings";
import { report } from "../../kit";
import { CourseMap } from "./CourseMap";
import { LessonPage } from "./LessonPage";
import { type Earned, LESSONS } from "./lessons";

interface Props {
  /** A lesson's id, which for a board's lesson is the board's. Anything else shows all lessons. */
  argument: string;
  saved: Earned;
  /** Saves an attempt that has earned more stars than any before. */
  keep: (tried: ExerciseTry, stars: number) => Promise<unknown>;
  /** Says whose stars these are. */
  whose?: ComponentChildren;
  /** Leads to a new match, where this page can start one. */
  onPlay?: (board?: string) => void;
}

/** The course, which players know as Learn. */
export function Guide({ argument, saved, keep, whose, onPlay }: Props) {
  // New stars show at once, and also where they cannot be saved.
  const [fresh, setFresh] = useState<Earned>({});
  const earned = { ...saved, ...fresh };
  const onEarn = (tried: ExerciseTry, stars: number) => {
    if (stars <= (earned[tried.id] ?? 0)) return;
    setFresh((before) => ({ ...before, [tried.id]: stars }));
    keep(tried, stars).catch(report);
  };
  const lesson = LESSONS.find(({ id }) => id === argument);
  if (!lesson) return <CourseMap {...{ earned, whose, onPlay }} />;
  return <LessonPage key={lesson.id} {...{ lesson, earned, onEarn, onPlay }} />;
}
