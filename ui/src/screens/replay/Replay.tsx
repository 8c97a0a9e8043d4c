import "../table/table.css";
import "./replay.css";
import { useEffect, useMemo, useState } from "preact/hooks";
import { study } from "../../backend/study";
import type { Fault, ReplayView } from "../../bindings";
import { Page, report, useAnswer } from "../../kit";
import { msg, t } from "../../language";
import { AnalysisBoard } from "./AnalysisBoard";
import { saveDraft } from "./draft";
import type { Walk } from "./Findings";
import { LinePreview, type PreviewedLine } from "./LinePreview";
import { REVIEWING } from "./open";
import { Playhead } from "./playhead";
import { Summary } from "./Summary";
import { speed } from "./Timeline";
import { nodeAt } from "./tree";
import { useReview } from "./useReview";
import { Walkthrough } from "./Walkthrough";

/** Where the latest replay was left, so that Back from another screen returns there. */
let bookmark = { id: 0, path: [0] };

/** Autoplay lingers where there is something to read. */
const delayMs = (comment: string) => (1000 + Math.min(5000, 30 * comment.length)) / speed.peek();

function usePlayhead(view: ReplayView): Playhead {
  const { id, mainLine } = view;
  const head = useMemo(
    () =>
      new Playhead(view, {
        frameAt: (path) => study.frame(id, path, []),
        edit: (path, edit) => study.edit(id, path, edit),
        delayMs,
        onFault: report,
      }),
    [],
  );
  useEffect(() => {
    head.seek(bookmark.id === id && nodeAt(mainLine, bookmark.path) ? bookmark.path : [0]);
    saveDraft(head);
    return () => {
      head.pause();
      saveDraft(head);
      bookmark = { id, path: head.path.peek() };
    };
  }, []);
  return head;
}

function Study({ opened, reviews }: { opened: ReplayView; reviews: boolean }) {
  const head = usePlayhead(opened);
  const [view, frame] = [head.view.value, head.frame.value];
  const review = useReview(view);
  useEffect(() => {
    if (reviews) review.start();
  }, []);
  const [showsSummary, setShowsSummary] = useState(reviews);
  const [walk, setWalk] = useState<Walk>();
  const [preview, setPreview] = useState<PreviewedLine & { seat: number }>();
  if (!frame) return <Page title={t(msg("Replay", "noun"))}>{null}</Page>;
  if (preview) {
    const onClose = () => setPreview(undefined);
    const onKeep = () =>
      head.edit({ type: "play", moves: preview.moves }, preview.from).then(onClose);
    return <LinePreview id={view.id} {...preview} {...{ onKeep, onClose }} />;
  }
  const onPreview = (line: PreviewedLine, seat: number) => {
    head.pause();
    setPreview({ ...line, seat });
  };
  const onReview = () => {
    head.pause();
    setShowsSummary(true);
    if (review.state !== "complete") review.start();
  };
  const showStep = (step: number) => {
    setShowsSummary(false);
    setWalk(undefined);
    head.seekStep(step);
  };
  if (walk) return <Walkthrough {...{ view, walk }} verdicts={review.byStep} onLeave={showStep} />;
  return (
    <>
      <AnalysisBoard {...{ head, frame, review, onPreview, onReview }} />
      {showsSummary && (
        <Summary
          {...{ view, review }}
          onWalk={setWalk}
          onPick={showStep}
          onClose={() => setShowsSummary(false)}
        />
      )}
    </>
  );
}

/** A saved match on the analysis board. The address gives its id. */
export function Replay({ argument }: { argument: string }) {
  const [id = "", wish] = argument.split("/");
  const open = async () => {
    if (!/^\d{1,9}$/.test(id)) throw { code: "no-such-match" } satisfies Fault;
    return study.open(Number(id));
  };
  const { value: view, fault } = useAnswer(open, id);
  if (view && !fault) return <Study key={view.id} opened={view} reviews={wish === REVIEWING} />;
  return (
    <Page title={t(msg("Replay", "noun"))}>
      {fault && (
        <p class="card fault" role="alert">
          {fault}
        </p>
      )}
    </Page>
  );
}
