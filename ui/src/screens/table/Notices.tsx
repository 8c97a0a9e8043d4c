import { signal } from "@preact/signals";
import { Download, FastForward, Play } from "lucide";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { ClaimView } from "../../bindings";
import { Button, faultWords, report } from "../../kit";
import { preferences } from "../../preferences";
import { listOf, playerName, toldWords } from "../../words";
import { Notice } from "./Notice";
import { LessonOffer, Resignation, Takeover } from "./Offers";
import { leadWords } from "./points";
import { aisPlay, livingArmies, onlyAisPlay, type Sitting, sends, soleArmy } from "./sitting";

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
      <Notice text={`${name(declinedBy)} declined ${about === "call" ? what : `the ${about}`}.`} />
    );
  if (!agreed[0] || state.scene.result) return null;
  const stakes = about === "call" ? ` ${leadWords(state.scene, state.seats)}` : "";
  const request = `${name(agreed[0])} ${verb}${agreed[0] === you ? "" : "s"} ${what}.${stakes}`;
  const army = livingArmies(state).find((own) => !agreed.includes(own));
  if (!army) {
    const asked = (other: number) => about === "draw" || !state.seats[other - 1]?.level;
    const awaited = state.scene.active.filter((other) => asked(other) && !agreed.includes(other));
    return <Notice text={`${request} Waiting for ${listOf(awaited.map(name))}.`} />;
  }
  return (
    <Notice weighty text={`${request} ${army === you ? "Do you" : `Does ${name(army)}`} agree?`}>
      <Button kind="primary" onClick={sends(port, { type: yes, army })}>
        Accept
      </Button>
      <Button onClick={sends(port, { type: no, army })}>Decline</Button>
    </Notice>
  );
}

function Claims({ state: { claims, canMove, turnId }, port }: Sitting) {
  if (!canMove || claims.length === 0) return null;
  const rule = ({ reason }: ClaimView) =>
    reason === "repetition" ? "threefold repetition" : "the fifty-move rule";
  const rules = [...new Set(claims.map(rule))].join(" or ");
  const ways = [...new Map(claims.map((claim) => [claim.with, claim.san]))];
  return (
    <Notice
      weighty
      text={`You may claim a draw by ${rules}${ways[0]?.[0] ? ", with a move" : ""}.`}
    >
      {ways.map(([move, san]) => (
        <Button key={move} onClick={sends(port, { type: "claim", with: move, turn: turnId })}>
          {san ? `Claim with ${san}` : "Claim the draw"}
        </Button>
      ))}
    </Notice>
  );
}

/** Each fall stays explained until every army has had a turn since. */
function RecentFalls({ state: { history, plies, scene, seats } }: Sitting) {
  const recent = history.slice(-12).filter(({ ply }) => plies - ply < scene.active.length + 1);
  return recent.map(
    ({ told }) =>
      told.type === "fall" &&
      !scene.result && (
        <Notice
          key={told.fall.army}
          kind={`fall army-${told.fall.army}`}
          text={toldWords(told, seats)}
        />
      ),
  );
}

type Choice = "watch" | "hurry";

/** It outlives the screen, which Settings and the guide replace. */
const answer = signal<{ table: number; choice: Choice } | undefined>(undefined);

/** Sets the AI's pace, and offers a choice once the last person has fallen. */
function Spectating({ state, port }: Sitting) {
  const choice = answer.value?.table === state.table ? answer.value.choice : undefined;
  const alone = onlyAisPlay(state) && state.yours.length > 0 && state.owner;
  const hurry = alone && choice === "hurry";
  const delayMs = hurry ? 0 : preferences.pace.value;
  useEffect(() => {
    port.setPace?.({ delayMs, hurry }).catch(report);
  }, [delayMs, hurry]);
  useEffect(() => {
    if (!alone) answer.value = undefined;
  }, [alone]);
  if (!alone || choice === "watch") return null;
  const choose = (chosen: Choice) => () => {
    answer.value = { table: state.table, choice: chosen };
    sends(port, { type: "pause-ai", paused: false })();
  };
  return (
    <Notice
      weighty
      text={hurry ? "The AIs are finishing quickly." : "Only AIs are left. What now?"}
    >
      <Button onClick={choose("watch")}>Watch</Button>
      {port.setPace && !hurry && (
        <Button icon={FastForward} onClick={choose("hurry")}>
          Finish quickly
        </Button>
      )}
      {port.rematch && <Button onClick={port.rematch}>Start again</Button>}
    </Notice>
  );
}

/** Whatever waits for an answer, or needs explaining. */
export function Notices({ children, ...sitting }: Sitting & { children?: ComponentChildren }) {
  const { state, port } = sitting;
  return (
    <div class="notices" aria-live="polite">
      {children}
      {state.saveFault && (
        <Notice
          kind="warning"
          text={`Not saved yet: ${faultWords(state.saveFault)}. You can play on, and saving will catch up.`}
        >
          {port.exportUnsaved && (
            <Button icon={Download} onClick={port.exportUnsaved}>
              Export
            </Button>
          )}
        </Notice>
      )}
      <Resignation {...sitting} />
      <Takeover {...sitting} />
      <Spectating {...sitting} />
      {state.pauses.ai && aisPlay(state) && (
        <Notice kind="ai-paused" text="The AI is paused.">
          {state.owner && (
            <Button
              kind="primary"
              icon={Play}
              onClick={sends(port, { type: "pause-ai", paused: false })}
            >
              Resume
            </Button>
          )}
        </Notice>
      )}
      <Poll {...sitting} about="draw" />
      <Poll {...sitting} about="takeback" />
      <Poll {...sitting} about="call" />
      <Claims {...sitting} />
      <RecentFalls {...sitting} />
      <LessonOffer state={state} />
    </div>
  );
}
