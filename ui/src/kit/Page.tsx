import { ArrowLeft } from "lucide";
import type { ComponentChildren } from "preact";
import { t } from "../language";
import { Button } from "./Button";
import { back } from "./router";

interface Props {
  title: string;
  /** Added to the scrolling body. */
  class?: string;
  actions?: ComponentChildren;
  children: ComponentChildren;
}

/** A screen with a title, a way back and a body that scrolls by itself. */
export function Page({ title, actions, children, class: extra = "" }: Props) {
  return (
    <main class="page">
      <header>
        <Button kind="quiet" icon={ArrowLeft} label={t("Back")} onClick={back} />
        <h1 tabIndex={-1}>{title}</h1>
        {actions}
      </header>
      <div class={`page-body ${extra}`}>{children}</div>
    </main>
  );
}
