// Whatever has something to tell posts a `Notice`, from anywhere in the page. A screen with a board
// has one `NoticePlace`, which shows the most urgent of them.

import "./notices.css";
import { signal } from "@preact/signals";
import { X } from "lucide";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../language";
import { Button } from "./Button";

/** The most urgent first. Of two that are alike, the later is shown. */
const URGENCIES = [
  "connection",
  // To something that the player has just done.
  "reply",
  "question",
  "warning",
  "offer",
  "status",
  "tip",
] as const;

/** A finger that lands sooner than this after a notice appears was aimed at something else. */
const READING_MS = 500;

interface Props {
  urgency: (typeof URGENCIES)[number];
  text: string;
  /** More classes, such as an army's colour. */
  kind?: string;
  /** Its buttons decide something, so they wake only once its words have been in sight a moment. */
  weighty?: boolean;
  /** One of its own buttons ends it, so it gets none to close it. */
  answerable?: boolean;
  /** Without this, a closed notice stays away until its words change. */
  onClose?: () => void;
  /** At most two buttons, which is what a small phone has room for. */
  children?: ComponentChildren;
}

interface Posted extends Props {
  id: object;
}

const posted = signal<Posted[]>([]);

/** Whether the screen has a place for notices. What would float over other screens goes there. */
export const hasNoticePlace = signal(false);

function Posting(props: Props) {
  const id = useRef(null);
  useLayoutEffect(() => {
    const [all, notice] = [posted.peek(), { ...props, id }];
    const at = all.findIndex((other) => other.id === id);
    posted.value = at < 0 ? [notice, ...all] : all.with(at, notice);
  });
  useLayoutEffect(
    () => () => {
      posted.value = posted.peek().filter((other) => other.id !== id);
    },
    [],
  );
  return null;
}

function Closable(props: Props) {
  const [isClosed, setClosed] = useState(false);
  if (isClosed) return null;
  return <Posting {...props} onClose={props.onClose ?? (() => setClosed(true))} />;
}

/** Stands for as long as it is rendered, but is drawn by the `NoticePlace`. */
export function Notice(props: Props) {
  return <Closable key={props.text} {...props} />;
}

function Shown({ urgency, text, kind = "", weighty, answerable, onClose, children }: Props) {
  const [isRead, setRead] = useState(!weighty);
  useEffect(() => {
    const timer = isRead ? undefined : setTimeout(() => setRead(true), READING_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <div class={`notice ${kind}`} data-urgency={urgency}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: long words scroll, so the keyboard must reach them */}
      <p tabIndex={0}>{text}</p>
      <fieldset disabled={!isRead}>
        {children}
        {!answerable && <Button kind="quiet" icon={X} label={t("Dismiss")} onClick={onClose} />}
      </fieldset>
    </div>
  );
}

const rank = ({ urgency }: Posted) => URGENCIES.indexOf(urgency);

/** Its children fill it while there is nothing to tell. */
export function NoticePlace({ children }: { children?: ComponentChildren }) {
  useLayoutEffect(() => {
    hasNoticePlace.value = true;
    return () => {
      hasNoticePlace.value = false;
    };
  }, []);
  const [first, ...waiting] = posted.value.toSorted((one, other) => rank(one) - rank(other));
  return (
    <div class="notice-place">
      <div class="notices" aria-live="polite">
        {first && <Shown key={first.text} {...first} />}
      </div>
      {waiting.length > 0 && (
        <span
          class="notices-waiting"
          dir="ltr"
          role="img"
          aria-label={t("{count, plural, one {# more message} other {# more messages}}", {
            count: waiting.length,
          })}
        >
          +{waiting.length}
        </span>
      )}
      {!first && children}
    </div>
  );
}
