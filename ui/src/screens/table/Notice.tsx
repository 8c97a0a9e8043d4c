import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";

/** A finger that lands sooner than this after a question appears was aimed at something else. */
const READING_MS = 500;

interface Props {
  text: string;
  kind?: string;
  /** Its buttons decide something, so they wait a moment whenever the words have changed. */
  weighty?: boolean;
  children?: ComponentChildren;
}

export function Notice({ text, kind = "", weighty, children }: Props) {
  const [read, setRead] = useState<string>();
  useEffect(() => {
    const timer = weighty ? setTimeout(() => setRead(text), READING_MS) : undefined;
    return () => clearTimeout(timer);
  }, [text, weighty]);
  return (
    <div class={`notice ${kind}`}>
      <p>{text}</p>
      {children && (
        <fieldset class="row" disabled={weighty && read !== text}>
          {children}
        </fieldset>
      )}
    </div>
  );
}
