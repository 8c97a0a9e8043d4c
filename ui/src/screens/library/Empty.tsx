import type { ComponentChildren } from "preact";
import { Thumbnail } from "../../board";

export function Empty({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <div class="empty stack">
      <Thumbnail board="radial-6" />
      <h2>{title}</h2>
      {children}
    </div>
  );
}
