// The analysis board's requests.

import type { EngineView, Review, ReviewProgress, Seat } from "../bindings";
import { showTable } from "./local";
import { onNews, requests } from "./platform";

function review(id: number, onProgress: (progress: ReviewProgress) => void): Promise<Review> {
  const stop = onNews("review", ({ progress }) => progress.id === id && onProgress(progress));
  return requests.reviewMatch(id).finally(stop);
}

let searches = 0;
let latestOrder: Promise<unknown> = Promise.resolve();

/** Orders to the engine wait their turn, and one that is outdated by then is dropped. */
function order(request: (search: number) => Promise<unknown>) {
  const search = ++searches;
  const sent = latestOrder.then(() => search === searches && request(search));
  latestOrder = sent.catch(() => {});
  return { search, sent };
}

interface Inquiry {
  id: number;
  path: number[];
  lines: number;
  onLines(view: EngineView): void;
  onFault(error: unknown): void;
}

/** The engine thinks about a position until the function that this gives is called. */
function think({ id, path, lines, onLines, onFault }: Inquiry): () => void {
  const { search, sent } = order((search) => requests.startEngine(id, path, lines, search));
  sent.catch((error) => search === searches && onFault(error));
  const stopHearing = onNews("engine", ({ view }) => view.search === search && onLines(view));
  return () => {
    stopHearing();
    order(() => requests.stopEngine());
  };
}

export const study = {
  begin: requests.beginAnalysis,
  open: requests.openReplay,
  frame: requests.replayFrame,
  edit: requests.editReplay,
  playFrom: (id: number, path: number[], seats: Seat[]) =>
    requests.playFromHere(id, path, seats).then(showTable),
  think,
  savedReview: requests.savedReview,
  review,
  cancelReview: requests.cancelReview,
  tryMove: requests.tryMove,
  keyMoments: requests.keyMoments,
  takeaway: requests.takeaway,
};
