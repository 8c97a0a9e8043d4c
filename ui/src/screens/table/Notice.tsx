import type { ComponentChildren } from "preact";

interface Props {
  text: string;
  kind?: string;
  children?: ComponentChildren;
}

export function Notice({ text, kind = "", children }: Props) {
  return (
    <div class={`notice ${kind}`}>
      <p>{text}</p>
      {children && <div class="row">{children}</div>}
    </div>
  );
}
