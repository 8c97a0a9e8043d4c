// The stars, and the pictures and names by which lessons are known.

import { boardTitle } from "../../backend";
import { PieceIcon, Thumbnail } from "../../board";
import { Icon } from "../../kit";
import { t } from "../../language";
import type { Lesson } from "./chapter";
import { MOST_STARS } from "./lessons";

/** One piece wide at most, and centred on the origin. */
export const STAR =
  "M0-.36L.118-.132L.371-.09L.19.092L.229.346L0 .23L-.229.346L-.19.092L-.371-.09L-.118-.132z";

export function Star({ lit = true }: { lit?: boolean }) {
  return (
    <svg class={lit ? "star" : "star unlit"} viewBox="-.44 -.44 .88 .88" aria-hidden="true">
      <path d={STAR} />
    </svg>
  );
}

export const starsWords = (count: number, most = MOST_STARS) =>
  t("{most, plural, one {{count} of # star} other {{count} of # stars}}", { count, most });

/** What one exercise has earned. */
export function Stars({ count }: { count: number }) {
  return (
    <span class="stars" role="img" aria-label={starsWords(count)}>
      {Array.from({ length: MOST_STARS }, (_, index) => (
        <Star key={index} lit={index < count} />
      ))}
    </span>
  );
}

/** What many have earned. */
export function StarCount({ count, most }: { count: number; most: number }) {
  return (
    <span class="star-count" role="img" aria-label={starsWords(count, most)}>
      <Star lit={count > 0} />
      <span class="unmirrored">
        {count} / {most}
      </span>
    </span>
  );
}

export const titleOf = ({ id, title }: Lesson) => (title ? t(title) : boardTitle(id));

export function LessonPicture({ lesson: { picture } }: { lesson: Lesson }) {
  return (
    <span class="lesson-picture">
      {"role" in picture && <PieceIcon role={picture.role} army={1} />}
      {"icon" in picture && <Icon of={picture.icon} />}
      {"board" in picture && <Thumbnail board={picture.board} />}
    </span>
  );
}
