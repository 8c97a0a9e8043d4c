import "./guide.css";
import {
  ChevronLeft,
  ChevronRight,
  History,
  type IconNode,
  LifeBuoy,
  List,
  Pause,
  Save,
} from "lucide";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button, back, Dialog, Icon, Page, replace } from "../../kit";
import { CHAPTERS, LESSONS, type Lesson, placeOf } from "./lessons";
import { Practice } from "./Practice";

/** The lessons that have no board show a sign instead. */
const SIGNS: Partial<Record<string, IconNode>> = {
  following: LifeBuoy,
  pausing: Pause,
  undo: History,
  saving: Save,
};

/** Lessons replace each other in the history, so that Back leaves the guide in one step. */
const turnTo = (lesson?: Lesson) => (lesson ? replace("guide", lesson.id) : back());

function Contents({ current, onChoose }: { current: Lesson; onChoose: (to: Lesson) => void }) {
  const here = useRef<HTMLButtonElement>(null);
  useEffect(() => here.current?.scrollIntoView({ block: "center" }), [current]);
  return (
    <nav class="guide-contents" aria-label="Lessons">
      {CHAPTERS.map(({ title, lessons }) => (
        <div key={title}>
          <p class="guide-chapter">{title}</p>
          {lessons.map((lesson) => (
            <button
              key={lesson.id}
              ref={lesson === current ? here : undefined}
              type="button"
              class="button quiet"
              aria-current={lesson === current && "page"}
              onClick={() => onChoose(lesson)}
            >
              {lesson.title}
            </button>
          ))}
        </div>
      ))}
    </nav>
  );
}

function Words({ lesson }: { lesson: Lesson }) {
  return (
    <>
      <p class="guide-chapter">{CHAPTERS.find(({ lessons }) => lessons.includes(lesson))?.title}</p>
      <h2>{lesson.title}</h2>
      {lesson.text.map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
    </>
  );
}

function Spread({ lesson }: { lesson: Lesson }) {
  const sign = SIGNS[lesson.id];
  return (
    <article
      class={lesson.diagram ? "lesson live" : "lesson"}
      aria-label={lesson.title}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: on a small screen it scrolls
      tabIndex={0}
    >
      {lesson.diagram ? (
        <Practice exercise={lesson.diagram}>
          <Words lesson={lesson} />
        </Practice>
      ) : (
        <div class="guide-words">
          {sign && <Icon of={sign} />}
          <Words lesson={lesson} />
        </div>
      )}
    </article>
  );
}

export function Guide({ argument }: { argument: string }) {
  const [listing, setListing] = useState(false);
  const place = placeOf(argument);
  const [previous, lesson, next] = [-1, 0, 1].map((step) => LESSONS[place + step]);
  if (!lesson) return null;
  const choose = (chosen: Lesson) => {
    setListing(false);
    turnTo(chosen);
  };
  const opener = (
    <span class="guide-opener">
      <Button icon={List} onClick={() => setListing(true)}>
        Lessons
      </Button>
    </span>
  );
  return (
    <Page title="Guide" class="guide" actions={opener}>
      <Contents current={lesson} onChoose={choose} />
      <Spread key={lesson.id} lesson={lesson} />
      <nav class="guide-paging" aria-label="Pages">
        <Button
          icon={ChevronLeft}
          label="Previous lesson"
          disabled={!previous}
          onClick={() => turnTo(previous)}
        />
        <span class="muted" aria-live="polite">
          <span class="spoken">{lesson.title}, lesson </span>
          {place + 1} of {LESSONS.length}
        </span>
        <Button kind="primary" onClick={() => turnTo(next)}>
          {next ? `Next: ${next.title}` : "Done"}
          {next && <Icon of={ChevronRight} />}
        </Button>
      </nav>
      {listing && (
        <Dialog title="Lessons" onClose={() => setListing(false)}>
          <Contents current={lesson} onChoose={choose} />
        </Dialog>
      )}
    </Page>
  );
}
