import { ArrowRight, LayoutGrid, Swords } from "lucide";
import { useState } from "preact/hooks";
import { boardTitle } from "../../backend";
import { TABLE_SCREEN } from "../../backend/room";
import type { ExerciseTry } from "../../bindings";
import { Button, back, cameFrom, leaveFor, Page, replace } from "../../kit";
import { t } from "../../language";
import { LessonPicture, Stars, starsWords, titleOf } from "./Art";
import type { Lesson } from "./chapter";
import { type Earned, isSolved, leadsToMatch, lessonAfter } from "./lessons";
import { Practice } from "./Practice";
import { ReadAloud, useSpoken } from "./ReadAloud";

interface Props {
  lesson: Lesson;
  earned: Earned;
  onEarn: (tried: ExerciseTry, stars: number) => void;
  onPlay?: (board?: string) => void;
}

/** The ways on from a lesson's end. The first is the one to take without reading. */
function Onward({ lesson, onPlay }: Pick<Props, "lesson" | "onPlay">) {
  const [next, board] = [lessonAfter(lesson), "board" in lesson.picture ? lesson.id : undefined];
  const isInMatch = cameFrom("table") || cameFrom(TABLE_SCREEN);
  const ways = [
    isInMatch && board && { icon: Swords, words: t("Back to the match"), take: back },
    next && {
      icon: ArrowRight,
      words: t("Next: {lesson}", { lesson: titleOf(next) }),
      // Lessons replace each other in the history, so that Back leaves them in one step.
      take: () => replace("guide", next.id),
    },
    !isInMatch &&
      onPlay &&
      leadsToMatch(lesson) && {
        icon: Swords,
        words: board ? t("Play on {board}", { board: boardTitle(board) }) : t("Play a match"),
        take: () => onPlay(board),
      },
    !next && { icon: LayoutGrid, words: t("All lessons"), take: () => leaveFor("guide") },
  ].filter((way) => typeof way === "object");
  return ways.map(({ icon, words, take }, index) => (
    <Button key={words} kind={index === 0 ? "primary" : "plain"} icon={icon} onClick={take}>
      {words}
    </Button>
  ));
}

function Reading({ lesson, onPlay }: Pick<Props, "lesson" | "onPlay">) {
  const paragraphs = lesson.text.map((paragraph) => t(paragraph));
  useSpoken(paragraphs);
  return (
    <article class="reading army-3">
      <LessonPicture lesson={lesson} />
      {paragraphs.map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
      <div class="row">
        <Onward {...{ lesson, onPlay }} />
      </div>
    </article>
  );
}

export function LessonPage({ lesson, earned, onEarn, onPlay }: Props) {
  const { tasks } = lesson;
  const firstUnsolved = tasks.findIndex((task) => !isSolved(earned, task));
  const [place, setPlace] = useState(Math.max(0, firstUnsolved));
  const task = tasks[place];
  const actions = (
    <>
      <ReadAloud />
      <Button
        kind="quiet"
        icon={LayoutGrid}
        label={t("All lessons")}
        onClick={() => leaveFor("guide")}
      />
    </>
  );
  const onward =
    place + 1 < tasks.length ? (
      <Button kind="primary" icon={ArrowRight} onClick={() => setPlace(place + 1)}>
        {t("Next")}
      </Button>
    ) : (
      <Onward {...{ lesson, onPlay }} />
    );
  return (
    <Page title={titleOf(lesson)} class={task ? "lesson" : ""} actions={actions}>
      {task ? (
        <>
          <nav class="lesson-steps" aria-label={t("Exercises")}>
            {tasks.map(({ id }, index) => (
              <button
                key={id}
                type="button"
                class="button quiet"
                aria-current={index === place && "step"}
                aria-label={t("Exercise {number}: {stars}", {
                  number: index + 1,
                  stars: starsWords(earned[id] ?? 0),
                })}
                onClick={() => setPlace(index)}
              >
                {index + 1}
                <Stars count={earned[id] ?? 0} />
              </button>
            ))}
          </nav>
          <Practice
            key={task.id}
            {...{ task, onward }}
            intro={place === 0 ? lesson.text : []}
            onSolved={onEarn}
          />
        </>
      ) : (
        <Reading {...{ lesson, onPlay }} />
      )}
    </Page>
  );
}
