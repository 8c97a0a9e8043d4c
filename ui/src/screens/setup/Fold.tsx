import "./setup.css";
import type { ComponentChildren } from "preact";

interface Props {
  title: string;
  /** What is set inside, so that nothing remembered from last time stays hidden. */
  gist: string;
  children: ComponentChildren;
}

/** A card that is closed until it is wanted. */
export function Fold({ title, gist, children }: Props) {
  return (
    <details class="card fold">
      <summary>
        <span class="field-words">
          <b>{title}</b>
          <span class="muted">{gist}</span>
        </span>
      </summary>
      <div class="stack">{children}</div>
    </details>
  );
}
