// The little that players can tell each other: fixed reactions, and arrows within a team.

import {
  Hand,
  Heart,
  Hourglass,
  type IconNode,
  MessageCircle,
  PenLine,
  Smile,
  ThumbsUp,
  Trophy,
} from "lucide";
import { useEffect, useState } from "preact/hooks";
import type { RoomClient } from "../../backend/room/client";
import type { TableState } from "../../backend/table";
import type { Reaction, TableSummary } from "../../bindings";
import type { Shape } from "../../board";
import { Button, Dialog, Switch } from "../../kit";
import { Notice } from "../../kit/notices";
import { type Message, msg, t } from "../../language";
import { preference, setter } from "../../preferences";
import { teamName } from "../../words";
import { tells } from "./tells";
import { holderName, isSeated, isYours } from "./words";

const SHOWN_MS = 4000;

const REACTIONS: Record<Reaction, [IconNode, Message]> = {
  hello: [Hand, msg("Hello!")],
  "good-move": [ThumbsUp, msg("Good move!")],
  oops: [Smile, msg("Oops!")],
  "one-moment": [Hourglass, msg("One moment, please.")],
  thanks: [Heart, msg("Thank you!")],
  "well-played": [Trophy, msg("Well played!")],
};

const isMuted = preference("muteReactions", false);

interface Props {
  client: RoomClient;
  summary: TableSummary;
}

export function ReactionNotice({ client, summary }: Props) {
  const said = client.reaction.value;
  useEffect(() => {
    const forget = () => setter(client.reaction)(undefined);
    const timer = said && setTimeout(forget, SHOWN_MS);
    return () => clearTimeout(timer);
  }, [said]);
  const [, words] = (said && REACTIONS[said.reaction]) ?? [];
  if (!said || !words || (isMuted.value && !isYours(summary, said.army))) return null;
  const text = t("{name}: “{words}”", { name: holderName(summary, said.army), words: t(words) });
  return <Notice urgency="offer" kind={`army-${said.army}`} text={text} />;
}

export function SayButton({ client, summary, onDraw }: Props & { onDraw?: () => void }) {
  const [isOpen, setOpen] = useState(false);
  const closing = (deed: () => unknown) => () => {
    setOpen(false);
    deed();
  };
  const reactions = (Object.keys(REACTIONS) as Reaction[]).map((reaction) => {
    const [icon, words] = REACTIONS[reaction];
    return (
      <Button
        key={reaction}
        icon={icon}
        onClick={closing(tells(client, { type: "react", reaction }))}
      >
        {t(words)}
      </Button>
    );
  });
  return (
    <>
      <Button kind="quiet" icon={MessageCircle} onClick={() => setOpen(true)}>
        {t(msg("Say", "opens a few fixed greetings"))}
      </Button>
      {isOpen && (
        <Dialog title={t("Say something")} onClose={() => setOpen(false)}>
          {isSeated(summary) && <div class="sayings">{reactions}</div>}
          {onDraw && (
            <Button icon={PenLine} onClick={closing(onDraw)}>
              {t("Draw arrows for your team")}
            </Button>
          )}
          <Switch
            label={t("Hide what others say")}
            value={isMuted.value}
            onChange={setter(isMuted)}
          />
        </Dialog>
      )}
    </>
  );
}

/** People on both sides may share a screen, which then has no team. */
function hasTeammate(summary: TableSummary, { scene, yours }: TableState) {
  const [team, ...others] = new Set(yours.map((army) => teamName(scene, army)));
  if (!team || others.length > 0) return false;
  const isMate = (army: number) => !isYours(summary, army) && teamName(scene, army) === team;
  return summary.seats.some(({ type }, at) => type === "guest" && isMate(at + 1));
}

/** Whatever a player with a teammate draws is shown to the team. A finger draws only with the pen. */
export function useTeamArrows({ client, summary }: Props, state: TableState) {
  const [hasPen, setPen] = useState(false);
  const inTeam = !state.scene.result && hasTeammate(summary, state);
  const theirs = client.drawn.value.filter(({ turn }) => turn === state.turnId && !isMuted.value);
  const shapes: Shape[] = theirs.flatMap((drawn) => drawn.shapes);
  const notice = hasPen && inTeam && (
    <Notice urgency="reply" answerable text={t("Drag to draw an arrow. Only your team sees it.")}>
      <Button kind="primary" onClick={() => setPen(false)}>
        {t("Done")}
      </Button>
    </Notice>
  );
  return {
    shapes,
    notice,
    pen: notice ? ("green" as const) : undefined,
    takePen: inTeam ? () => setPen(true) : undefined,
    onDrawn: inTeam ? (shapes: Shape[]) => tells(client, { type: "draw", shapes })() : undefined,
  };
}
