import { GitBranch, Info, ListChecks, ScanSearch, Share2 } from "lucide";
import { useState } from "preact/hooks";
import { library } from "../../backend/library";
import type { ReplayFrame, ReplayView } from "../../bindings";
import type { Picture } from "../../board";
import { Button, go, report } from "../../kit";
import { Details } from "./Details";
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
  const [dialog, setDialog] = useState<"findings" | "share" | "details">();
  const [starting, setStarting] = useState(false);
  const onClose = () => setDialog(undefined);
  const opens = (chosen: typeof dialog) => () => {
    head.pause();
    setDialog(chosen);
  };
  const playOn = async () => {
    setStarting(true);
    await library.playFrom(view.id, frame.step).then(() => go("table"), report);
    setStarting(false);
  };
  const reviewed = review.state === "complete";
  return (
    <nav class="actions" aria-label="Match">
      <Button
        kind="quiet"
        icon={GitBranch}
        disabled={!frame.canPlayOn || starting}
        onClick={playOn}
      >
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
      {dialog === "findings" && <Findings {...{ view, review, onClose }} onPick={head.seek} />}
      {dialog === "share" && <Share {...{ view, frame, picture, onClose }} />}
      {dialog === "details" && <Details {...{ view, onClose }} />}
    </nav>
  );
}
