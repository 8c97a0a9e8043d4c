import { Download, Play } from "lucide";
import { useState } from "preact/hooks";
import { Button, Dialog, faultWords } from "../../kit";
import { Notice } from "../../kit/notices";
import { msg, t } from "../../language";
import { shownMove } from "../../language/moves";
import { about, listOf, toldWords } from "../../words";
import { LessonOffer, Resignation, Takeover } from "./Offers";
import { slowDown, usePace } from "./pace";
import { leadWords } from "./points";
import { aisPlay, livingArmies, type Sitting, sends, youOf } from "./sitting";

const POLLS = {
  draw: {
    asked: msg("{who, select, you {You offer a draw.} other {{name} offers a draw.}}"),
    refused: msg("{who, select, you {You said no to a draw.} other {{name} said no to a draw.}}"),
  },
  takeback: {
    asked: msg(
      "{who, select, you {You ask to take back a move.} other {{name} asks to take back a move.}}",
    ),
    refused: msg(
      "{who, select, you {You said no to taking it back.} other {{name} said no to taking it back.}}",
    ),
  },
  call: {
    asked: msg("{who, select, you {You ask to finish now.} other {{name} asks to finish now.}}"),
    refused: msg(
      "{who, select, you {You said no to finishing now.} other {{name} said no to finishing now.}}",
    ),
  },
};

/** A request that needs everyone's consent. People who share a device answer one by one. */
function Poll({ state, port, topic }: Sitting & { topic: keyof typeof POLLS }) {
  const { agreed, declinedBy } = state[topic];
  const { asked, refused } = POLLS[topic];
  const player = (army: number) => about(state.seats, army, youOf(state));
  if (declinedBy) return <Notice urgency="status" text={t(refused, player(declinedBy))} />;
  if (!agreed[0]) return null;
  const request = [t(asked, player(agreed[0])), ...(topic === "call" ? [leadWords(state)] : [])];
  const army = livingArmies(state).find((own) => !agreed.includes(own));
  if (!army) {
    const hasSay = (other: number) => topic === "draw" || !state.seats[other - 1]?.level;
    const awaited = state.scene.active.filter((other) => hasSay(other) && !agreed.includes(other));
    const names = listOf(awaited.map((other) => player(other).name));
    return (
      <Notice
        urgency="status"
        text={[...request, t("Waiting for {names}.", { names })].join(" ")}
      />
    );
  }
  const question = t("{who, select, you {Do you agree?} other {Does {name} agree?}}", player(army));
  return (
    <Notice urgency="question" weighty answerable text={[...request, question].join(" ")}>
      <Button kind="primary" onClick={sends(port, { type: `agree-${topic}`, army })}>
        {t("Yes")}
      </Button>
      <Button onClick={sends(port, { type: `decline-${topic}`, army })}>{t("No")}</Button>
    </Notice>
  );
}

function Claims({ state: { claims, turnId }, port }: Sitting) {
  const [choosing, setChoosing] = useState(false);
  const text = claims.some(({ reason }) => reason === "repetition")
    ? t("You may claim a draw: the same position, three times.")
    : t("You may claim a draw: fifty moves with no capture or pawn move.");
  const ways = [...new Map(claims.map((claim) => [claim.with, claim.san]))].map(([move, san]) => (
    <Button key={move} onClick={sends(port, { type: "claim", with: move, turn: turnId })}>
      {san ? t("Claim with {move}", { move: shownMove(san) }) : t("Claim the draw")}
    </Button>
  ));
  return (
    <>
      <Notice urgency="offer" weighty answerable text={text}>
        {ways.length > 1 ? <Button onClick={() => setChoosing(true)}>{t("Claim…")}</Button> : ways}
      </Notice>
      {choosing && (
        <Dialog title={t("Claim a draw")} onClose={() => setChoosing(false)}>
          <p>{t("The move that you choose is played with the claim.")}</p>
          <div class="menu">{ways}</div>
        </Dialog>
      )}
    </>
  );
}

/** Each fall stays explained until every army has had a turn since. */
function RecentFalls({ state }: Sitting) {
  const { history, plies, scene, seats } = state;
  const recent = history.slice(-12).filter(({ ply }) => plies - ply < scene.active.length + 1);
  return recent.map(
    ({ told }) =>
      told.type === "fall" && (
        <Notice
          key={told.fall.army}
          urgency="status"
          kind={`fall army-${told.fall.army}`}
          text={toldWords(told, seats, youOf(state))}
        />
      ),
  );
}

function Pauses({ state, port }: Sitting) {
  const { pauses, owner } = state;
  if (pauses.whole) {
    return (
      <Notice
        urgency="question"
        kind="match-paused"
        answerable={owner}
        text={t("The match is paused.")}
      >
        {owner && (
          <Button
            kind="primary"
            icon={Play}
            onClick={sends(port, { type: "pause", paused: false })}
          >
            {t("Resume the match")}
          </Button>
        )}
      </Notice>
    );
  }
  if (!pauses.ai || !aisPlay(state)) return null;
  return (
    <Notice urgency="offer" kind="ai-paused" answerable={owner} text={t("The AI is paused.")}>
      {owner && (
        <Button
          kind="primary"
          icon={Play}
          onClick={sends(port, { type: "pause-ai", paused: false })}
        >
          {t("Resume")}
        </Button>
      )}
    </Notice>
  );
}

/** Whatever waits for an answer, or needs explaining. */
export function Notices(sitting: Sitting) {
  const { state, port } = sitting;
  const hurried = usePace(sitting);
  return (
    <>
      {state.saveFault && (
        <Notice
          urgency="warning"
          text={t("Not saved yet. {cause} You can play on.", {
            cause: faultWords(state.saveFault),
          })}
        >
          {port.exportUnsaved && (
            <Button icon={Download} label={t("Export")} onClick={port.exportUnsaved} />
          )}
        </Notice>
      )}
      {!state.scene.result && (
        <>
          <LessonOffer state={state} />
          <RecentFalls {...sitting} />
          {hurried && (
            <Notice urgency="offer" answerable text={t("The AIs are finishing quickly.")}>
              <Button onClick={slowDown}>{t("Watch")}</Button>
            </Notice>
          )}
          <Pauses {...sitting} />
          {state.canMove && state.claims.length > 0 && <Claims {...sitting} />}
          <Resignation {...sitting} />
          {!hurried && <Takeover {...sitting} />}
          <Poll {...sitting} topic="draw" />
          <Poll {...sitting} topic="takeback" />
          <Poll {...sitting} topic="call" />
        </>
      )}
    </>
  );
}
