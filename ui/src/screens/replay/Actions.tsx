import { GitBranch, Info, ListChecks, ScanSearch, Share2 } from "lucide";
import { useState } from "preact/hooks";
import type { ReplayFrame, ReplayView } from "../../bindings";
import type { Picture } from "../../board";
import { Button } from "../../kit";
import { Details } from "./Details";
import { PlayFromHere } from "./PlayFromHere";
import type { Playhead } from "./playhead";
import { Findings } from "./Review";
import { Share } from "./Share";
import type { Reviewing } from "./useReview";

interface Props {
  view: ReplayView;
  frame: ReplayFrame;
  picture: Picture;
  head: Playhead;
  review: Reviewing;
}

export function Actions({ view, frame, picture, head, review }: Props) {
  const [dialog, setDialog] = useState<"play" | "findings" | "share" | "details">();
  const onClose = () => setDialog(undefined);
  const opens = (chosen: typeof dialog) => () => {
    head.pause();
    setDialog(chosen);
  };
  const reviewed = review.state === "complete";
  return (
    <nav class="actions" aria-label="Match">
      <Button kind="quiet" icon={GitBranch} disabled={!frame.canPlayOn} onClick={opens("play")}>
        Play from here
      </Button>
      <Button
        kind="quiet"
        icon={reviewed ? ListChecks : ScanSearch}
        disabled={view.card.plies === 0}
        aria-disabled={review.state === "running"}
        onClick={reviewed ? opens("findings") : review.start}
      >
        {reviewed ? "Findings" : "Review"}
      </Button>
      <Button kind="quiet" icon={Share2} onClick={opens("share")}>
        Share
      </Button>
      <Button kind="quiet" icon={Info} onClick={opens("details")}>
        Details
      </Button>
      {dialog === "play" && <PlayFromHere id={view.id} {...{ frame, onClose }} />}
      {dialog === "findings" && <Findings {...{ view, review, onClose }} onPick={head.seek} />}
      {dialog === "share" && <Share {...{ view, frame, picture, onClose }} />}
      {dialog === "details" && <Details {...{ view, onClose }} />}
    </nav>
  );
}
