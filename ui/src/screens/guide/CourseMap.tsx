import { Check, Play, Swords } from "lucide";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button, go, Icon, Page } from "../../kit";
import { msg, t } from "../../language";
import { LessonPicture, StarCount, titleOf } from "./Art";
import type { Lesson } from "./chapter";
import { BASICS, CHAPTERS, type Earned, isFinished, LESSONS, lessonDue, starsIn } from "./lessons";

/** Each chapter takes an army's colour. */
const COLOURS = [1, 3, 2, 5, 4, 3, 1, 6];

/** Coming back from a lesson finds the list where it was left. */
let leftAt: Lesson | undefined;

function Tile({ lesson, earned }: { lesson: Lesson; earned: Earned }) {
  const { count, most } = starsIn(earned, [lesson]);
  const tile = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (leftAt !== lesson) return;
    leftAt = undefined;
    tile.current?.scrollIntoView({ block: "center" });
  }, []);
  const choose = () => {
    leftAt = lesson;
    go("guide", lesson.id);
  };
  return (
    <button ref={tile} type="button" class="button lesson-tile" onClick={choose}>
      <LessonPicture lesson={lesson} />
      <b>{titleOf(lesson)}</b>
      {most > 0 && <StarCount {...{ count, most }} />}
      {most > 0 && isFinished(earned, lesson) && (
        <span class="finished" role="img" aria-label={t(msg("Finished", "a lesson"))}>
          <Icon of={Check} />
        </span>
      )}
    </button>
  );
}

function Due({ lesson, earned }: { lesson: Lesson; earned: Earned }) {
  const isNew = starsIn(earned, LESSONS).count === 0;
  return (
    <button
      type="button"
      class="button primary lesson-due army-1"
      onClick={() => go("guide", lesson.id)}
    >
      <LessonPicture lesson={lesson} />
      <span class="field-words">
        <span>{t(isNew ? "Start here" : "Keep going")}</span>
        <b>{titleOf(lesson)}</b>
      </span>
      <Icon of={Play} />
    </button>
  );
}

interface Props {
  earned: Earned;
  whose?: ComponentChildren;
  onPlay?: () => void;
}

/** Every lesson, by chapter. None is locked. */
export function CourseMap({ earned, whose, onPlay }: Props) {
  const due = lessonDue(earned);
  const actions = (
    <>
      {whose}
      <StarCount {...starsIn(earned, LESSONS)} />
    </>
  );
  return (
    <Page title={t("Learn")} class="course" actions={actions}>
      {due && <Due lesson={due} earned={earned} />}
      {CHAPTERS.map((chapter, index) => (
        <section key={chapter.title.english} class={`chapter army-${COLOURS[index]}`}>
          <h2>{t(chapter.title)}</h2>
          <div class="lesson-tiles">
            {chapter.lessons.map((lesson) => (
              <Tile key={lesson.id} {...{ lesson, earned }} />
            ))}
          </div>
          {onPlay && chapter === BASICS.at(-1) && (
            <div class="card first-match">
              <p>{t("That is all you need for your first match.")}</p>
              <Button icon={Swords} onClick={() => onPlay()}>
                {t("Play a match")}
              </Button>
            </div>
          )}
        </section>
      ))}
    </Page>
  );
}
