// `#/match/TEXT` adds a link's moves to the copy of its match that is here.

import "./links.css";
import { links } from "../../backend/links";
import { openMatch } from "../../backend/local";
import type { ReceivedLink, Reception } from "../../bindings";
import { Button, go, Page, replace, report, route, toast, useAnswer } from "../../kit";
import { msg, t } from "../../language";

type Doubt = Extract<Reception, { apart: number }>;

const REMARKS = {
  same: msg("You have all of this link’s moves already."),
  older: msg("That is an old link. This is the match as it stands now."),
};

/** The link leaves the history, so that Back does not open it again. */
async function show({ id, byLink }: ReceivedLink) {
  if (!byLink) return replace("replay", id);
  await openMatch(id);
  replace("table");
}

async function receive(argument: string, trusted: boolean) {
  const received = await links.receive(`#/match/${argument}`, trusted);
  const { reception } = received;
  if ("apart" in reception) return { received, doubt: reception };
  if (route.peek().argument !== argument) return undefined;
  await show(received);
  if (reception.type === "same" || reception.type === "older") toast(t(REMARKS[reception.type]));
  return undefined;
}

function doubtWords(doubt: Doubt) {
  if (doubt.type === "oversteps") {
    return t(
      "This link does something in your name that was not done on this device. Did you play on another one?",
    );
  }
  return t(
    "{shared, plural, =0 {This link tells the match differently from the very start.} one {This link changes what happened after the first move.} other {This link changes what happened after the first # moves.}}",
    { shared: doubt.shared },
  );
}

export function ReceiveLink({ argument }: { argument: string }) {
  const { value, fault } = useAnswer(() => receive(argument, false), argument);
  if (fault) {
    return (
      <Page title={t("This link cannot be opened")}>
        <div class="link-page stack">
          <p class="card" role="alert">
            {fault}
          </p>
          <Button kind="primary" onClick={() => replace("open")}>
            {t("Paste a link")}
          </Button>
        </div>
      </Page>
    );
  }
  if (!value) return <main aria-busy="true" />;
  const { received, doubt } = value;
  return (
    <Page title={t("This link does not fit your match")}>
      <div class="link-page stack">
        <p class="card" role="alert">
          {doubtWords(doubt)}
        </p>
        <p>{t("Your match is unchanged. The link’s version is kept apart, in Saved matches.")}</p>
        <Button kind="primary" onClick={() => show(received).catch(report)}>
          {t("Keep my version")}
        </Button>
        <Button onClick={() => go("replay", doubt.apart)}>{t("Look at the link’s version")}</Button>
        <Button onClick={() => receive(argument, true).catch(report)}>
          {doubt.type === "oversteps" ? t("Yes, that was me") : t("Use the link’s version")}
        </Button>
      </div>
    </Page>
  );
}
