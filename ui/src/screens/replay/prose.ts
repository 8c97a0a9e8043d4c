// PGN comments also carry commands for programs, such as `[%eval 0.2]`. They stay in the record,
// but are not shown.

import type { ReplayFrame, ReplayView } from "../../bindings";

const prose = (comment: string) => comment.replace(/\[%[^[\]]*\]/g, "").trim();

export function viewInProse<View extends Pick<ReplayView, "history" | "historySteps">>(view: View) {
  const kept = view.history.flatMap((entry, index) => {
    const step = view.historySteps[index] ?? 0;
    if (entry.told.type !== "comment") return [{ entry, step }];
    const text = prose(entry.told.text);
    return text ? [{ entry: { ...entry, told: { ...entry.told, text } }, step }] : [];
  });
  return {
    ...view,
    history: kept.map(({ entry }) => entry),
    historySteps: kept.map(({ step }) => step),
  };
}

export const frameInProse = (frame: ReplayFrame): ReplayFrame => ({
  ...frame,
  comments: frame.comments.map(prose).filter(Boolean),
});
