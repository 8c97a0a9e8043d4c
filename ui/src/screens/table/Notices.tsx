import { Download, Play } from "lucide";
import { useState } from "preact/hooks";
import type { ClaimView } from "../../bindings";
import { Button, Dialog, faultWords } from "../../kit";
import { Notice } from "../../kit/notices";
import { listOf, playerName, toldWords } from "../../words";
import { LessonOffer, Resignation, Takeover } from "./Offers";
import { slowDown, usePace } from "./pace";
import { leadWords } from "./points";
import { aisPlay, livingArmies, type Sitting, sends, soleArmy } from "./sitting";

const POLLS = {
  draw: { verb: "offer", what: "a draw", yes: "agree-draw", no: "decline-draw" },
  takeback: {
    verb: "ask",
    what: "to take back a move",
    yes: "agree-takeback",
    no: "decline-takeback",
  },
  call: { verb: "ask", what: "to finish now", yes: "agree-call", no: "decline-call" },
} as const;

/** A request that needs everyone's consent. People who share a device answer one by one. */
function Poll({ state, port, about }: Sitting & { about: keyof typeof POLLS }) {
  const { agreed, declinedBy } = state[about];
  const { verb, what, yes, no } = POLLS[about];
  const you = soleArmy(state);
  const name = (army: number) => (army === you ? "You" : playerName(state.seats, army));
  if (declinedBy)
    return (
      <Notice
        urgency="status"
        text={`${name(declinedBy)} declined ${about === "call" ? what : `the ${about}`}.`}
      />
    );
  if (!agreed[0]) return null;
  const stakes = about === "call" ? ` ${leadWords(state.scene, state.seats)}` : "";
  const request = `${name(agreed[0])} ${verb}${agreed[0] === you ? "" : "s"} ${what}.${stakes}`;
  const army = livingArmies(state).find((own) => !agreed.includes(own));
  if (!army) {
    const asked = (other: number) => about === "draw" || !state.seats[other - 1]?.level;
    const awaited = state.scene.active.filter((other) => asked(other) && !agreed.includes(other));
    return (
      <Notice urgency="status" text={`${request} Waiting for ${listOf(awaited.map(name))}.`} />
    );
  }
  return (
    <Notice
      urgency="question"
      weighty
      answerable
      text={`${request} ${army === you ? "Do you" : `Does ${name(army)}`} agree?`}
    >
      <Button kind="primary" onClick={sends(port, { type: yes, army })}>
        Accept
      </Button>
      <Button onClick={sends(port, { type: no, army })}>Decline</Button>
    </Notice>
  );
}

function Claims({ state: { claims, turnId }, port }: Sitting) {
  const [choosing, setChoosing] = useState(false);
  const rule = ({ reason }: ClaimView) =>
    reason === "repetition" ? "threefold repetition" : "the fifty-move rule";
  const rules = [...new Set(claims.map(rule))].join(" or ");
  const ways = [...new Map(claims.map((claim) => [claim.with, claim.san]))].map(([move, san]) => (
    <Button key={move} onClick={sends(port, { type: "claim", with: move, turn: turnId })}>
      {san ? `Claim with ${san}` : "Claim the draw"}
    </Button>
  ));
  return (
    <>
      <Notice urgency="offer" weighty answerable text={`You may claim a draw by ${rules}.`}>
        {ways.length > 1 ? <Button onClick={() => setChoosing(true)}>Claim…</Button> : ways}
      </Notice>
      {choosing && (
        <Dialog title="Claim a draw" onClose={() => setChoosing(false)}>
          <p>The move that you choose is played with the claim.</p>
          <div class="menu">{ways}</div>
        </Dialog>
      )}
    </>
  );
}

/** Each fall stays explained until every army has had a turn since. */
function RecentFalls({ state: { history, plies, scene, seats } }: Sitting) {
  const recent = history.slice(-12).filter(({ ply }) => plies - ply < scene.active.length + 1);
  return recent.map(
    ({ told }) =>
      told.type === "fall" && (
        <Notice
          key={told.fall.army}
          urgency="status"
          kind={`fall army-${told.fall.army}`}
          text={toldWords(told, seats)}
        />
      ),
  );
}

function Pauses({ state, port }: Sitting) {
  const { pauses, owner } = state;
  if (pauses.whole) {
    return (
      <Notice urgency="question" kind="match-paused" answerable={owner} text="The match is paused.">
        {owner && (
          <Button
            kind="primary"
            icon={Play}
            onClick={sends(port, { type: "pause", paused: false })}
          >
            Resume the match
          </Button>
        )}
      </Notice>
    );
  }
  if (!pauses.ai || !aisPlay(state)) return null;
  return (
    <Notice urgency="offer" kind="ai-paused" answerable={owner} text="The AI is paused.">
      {owner && (
        <Button
          kind="primary"
          icon={Play}
          onClick={sends(port, { type: "pause-ai", paused: false })}
        >
          Resume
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
          text={`Not saved yet: ${faultWords(state.saveFault)}. You can play on.`}
        >
          {port.exportUnsaved && (
            <Button icon={Download} label="Export" onClick={port.exportUnsaved} />
          )}
        </Notice>
      )}
      {!state.scene.result && (
        <>
          <LessonOffer state={state} />
          <RecentFalls {...sitting} />
          {hurried && (
            <Notice urgency="offer" answerable text="The AIs are finishing quickly.">
              <Button onClick={slowDown}>Watch</Button>
            </Notice>
          )}
          <Pauses {...sitting} />
          {state.canMove && state.claims.length > 0 && <Claims {...sitting} />}
          <Resignation {...sitting} />
          {!hurried && <Takeover {...sitting} />}
          <Poll {...sitting} about="draw" />
          <Poll {...sitting} about="takeback" />
          <Poll {...sitting} about="call" />
        </>
      )}
    </>
  );
}
