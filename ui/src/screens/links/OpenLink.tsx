// The one place where any link can be pasted: a match, an invitation or a position.

import "./links.css";
import { useState } from "preact/hooks";
import { Button, Page, replace } from "../../kit";
import { findLink } from "../../kit/links";
import { t } from "../../language";

/** Tells whether the message held a link. */
function follow(message: string): boolean {
  const link = findLink(message);
  if (link) replace(link.screen, link.argument);
  return link !== undefined;
}

export function OpenLink() {
  const [text, setText] = useState("");
  const [isRefused, setRefused] = useState(false);
  const submit = (event: Event) => {
    event.preventDefault();
    setRefused(!follow(text));
  };
  return (
    <Page title={t("Open a link")}>
      <form class="link-page stack" onSubmit={submit}>
        <label class="stack">
          {t("Paste the link that a friend has sent you.")}
          <textarea
            class="input"
            dir="ltr"
            rows={4}
            spellcheck={false}
            autocapitalize="off"
            aria-invalid={isRefused}
            value={text}
            onPaste={(event) => follow(event.clipboardData?.getData("text") ?? "")}
            onInput={(event) => {
              setText(event.currentTarget.value);
              setRefused(false);
            }}
          />
        </label>
        {isRefused && (
          <p class="fault" role="alert">
            {t("There is no Sixfold Chess link in that text. Copy the whole link, and try again.")}
          </p>
        )}
        <Button kind="primary" type="submit" disabled={!text.trim()}>
          {t("Open the link")}
        </Button>
      </form>
    </Page>
  );
}
