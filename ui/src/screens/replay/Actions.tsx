import type { Signal } from "@preact/signals";
import { GitBranch, Info, ListChecks, ScanSearch, Share2, Users } from "lucide";
import { useState } from "preact/hooks";
import type { ReplayFrame } from "../../bindings";
import type { Picture } from "../../board";
import { Button } from "../../kit";
import { msg, t } from "../../language";
import { Details } from "./Details";
import { PlayFromHere } from "./PlayFromHere";
import type { Playhead } from "./playhead";
import { Share } from "./Share";
import type { Reviewing } from "./useReview";

interface Props {
  frame: ReplayFrame;
  picture: Picture;
  head: Playhead;
  review: Reviewing;
  /** A phone shows the armies and the board’s tools in place of the moves. */
  showsArmies: Signal<boolean>;
  onReview: () => void;
}

export function Actions({ frame, picture, head, review, showsArmies, onReview }: Props) {
  const view = head.view.value;
  const [dialog, setDialog] = useState<"play" | "share" | "details">();
  const onClose = () => setDialog(undefined);
  const opens = (chosen: typeof dialog) => () => {
    head.pause();
    setDialog(chosen);
  };
  const reviewed = review.state === "complete";
  return (
    <nav class="actions" aria-label={t("Match")}>
      <Button
        kind="quiet"
        icon={GitBranch}
        disabled={frame.scene.legal.length === 0}
        onClick={opens("play")}
      >
        {t("Play from here")}
      </Button>
      <Button
        kind="quiet"
        icon={reviewed ? ListChecks : ScanSearch}
        disabled={view.card.plies === 0}
        onClick={onReview}
      >
        {t("Review")}
      </Button>
      <Button kind="quiet" icon={Share2} onClick={opens("share")}>
        {t(msg("Share", "verb"))}
      </Button>
      <Button kind="quiet" icon={Info} onClick={opens("details")}>
        {t("Details")}
      </Button>
      <Button
        kind="quiet"
        icon={Users}
        label={t("Players in place of the moves")}
        aria-pressed={showsArmies.value}
        onClick={() => {
          showsArmies.value = !showsArmies.value;
        }}
      >
        {t("Players")}
      </Button>
      {dialog === "play" && <PlayFromHere id={view.id} {...{ frame, onClose }} />}
      {dialog === "share" && <Share {...{ view, frame, picture, onClose }} />}
      {dialog === "details" && <Details {...{ view, onClose }} />}
    </nav>
  );
}
