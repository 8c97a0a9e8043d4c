// The matches by link: on Home those that wait for the player, and all of them on a page.

import "./links.css";
import { Hourglass, Play, Send } from "lucide";
import { boardTitle } from "../../backend";
import { links } from "../../backend/links";
import { openMatch } from "../../backend/local";
import type { LinkMatch } from "../../bindings";
import { Thumbnail } from "../../board";
import { Button, go, Icon, Page, report, useAnswer } from "../../kit";
import { t } from "../../language";
import { factsOf, listOf, playerName } from "../../words";

/** Home stays calm, however many there are. */
const MOST_ON_HOME = 2;

const isYourMove = ({ scene, yours }: LinkMatch) => !scene.result && yours.includes(scene.turn);
const waitsForYou = (match: LinkMatch) => isYourMove(match) || match.unsent;

function standing(match: LinkMatch) {
  const { scene, seats, unsent } = match;
  if (isYourMove(match)) return { icon: Play, words: t("Your move") };
  if (unsent) return { icon: Send, words: t("Not sent yet") };
  return {
    icon: Hourglass,
    words: t("Waiting for {name}", { name: playerName(seats, scene.turn) }),
  };
}

function Row({ match }: { match: LinkMatch }) {
  const { id, scene, seats, yours } = match;
  const { icon, words } = standing(match);
  const friends = seats.flatMap(({ level }, index) =>
    level || yours.includes(index + 1) ? [] : [playerName(seats, index + 1)],
  );
  const open = () => openMatch(id).then(() => go("table"), report);
  return (
    <button type="button" class="button link-match" onClick={open}>
      <Thumbnail board={scene.board} pieces={scene.pieces} />
      <span class="field-words">
        <b>{words}</b>
        <span class="muted">{factsOf([listOf(friends), boardTitle(scene.board)])}</span>
      </span>
      <Icon of={icon} />
    </button>
  );
}

export function WaitingMatches({ matches }: { matches: LinkMatch[] }) {
  const shown = matches.filter(waitsForYou).slice(0, MOST_ON_HOME);
  return (
    <>
      {shown.map((match) => (
        <Row key={match.id} match={match} />
      ))}
      {matches.length > shown.length && (
        <Button kind="quiet" icon={Hourglass} onClick={() => go("by-link")}>
          {t("{count, plural, one {# match by link} other {# matches by link}}", {
            count: matches.length,
          })}
        </Button>
      )}
    </>
  );
}

export function LinkMatches() {
  const { value = [], fault } = useAnswer(links.matches);
  const matches = value.toSorted(
    (one, other) => Number(waitsForYou(other)) - Number(waitsForYou(one)),
  );
  return (
    <Page title={t("Matches by link")}>
      <div class="link-page stack">
        {fault && <p class="card fault">{fault}</p>}
        {matches.map((match) => (
          <Row key={match.id} match={match} />
        ))}
        <Button onClick={() => go("open")}>{t("Open a link")}</Button>
      </div>
    </Page>
  );
}
