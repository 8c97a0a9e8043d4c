// Moves and positions in words.

import type { LineView, PlayedView, ReplayFrame } from "../../bindings";
import { locale, t } from "../../language";
import { shownMove, unmirrored } from "../../language/moves";
import { fullName, playerName, resultTitle, resultWords, toldWords } from "../../words";

export const PASS = "--";

/** The move that led to a frame. */
export const moveTo = ({ told }: ReplayFrame) => told.find((it) => it.type === "move");

/** "5." for the first army's move, and "5…" for any other's. */
export const moveNumber = ({ army, round }: PlayedView) => `${round}${army === 1 ? "." : "…"}`;

/** As in "12. Nf3" and "5… Bxd1". */
export const moveName = (move: PlayedView | null | undefined, glyphs = "") =>
  move
    ? unmirrored(`${moveNumber(move)} ${move.san === PASS ? "–" : shownMove(move.san)}${glyphs}`)
    : "";

export type Score = Pick<LineView, "score" | "mate">;

/** As in "+0.4" and "−M2". Between two armies it is Gold's, and among more the mover's. */
export function scoreWords({ score, mate }: Score, mover: number, armies: number): string {
  const side = armies === 2 && mover === 2 ? -1 : 1;
  const value = side * (mate ?? Math.sign(score) * Math.round(Math.abs(score) / 10));
  const size =
    mate === null
      ? (Math.abs(value) / 10).toLocaleString(locale(), { minimumFractionDigits: 1 })
      : `M${Math.abs(mate)}`;
  return (value < 0 ? "−" : value > 0 ? "+" : "") + size;
}

interface Moment {
  /** Whose colour it takes. */
  army: number | undefined;
  title: string;
  line: string;
}

/** What has just happened, for the banner and a picture's caption. */
export function momentOf(frame: ReplayFrame, glyphs = ""): Moment {
  const { told, scene, seats } = frame;
  const { result, turn } = scene;
  if (result) {
    const line = resultWords(result, scene, seats);
    return { army: result.winners[0], title: resultTitle(result, seats), line };
  }
  const move = moveTo(frame);
  const falls = told.filter((it) => it.type === "fall");
  const line =
    falls.map((it) => toldWords(it, seats)).join(" ") ||
    t("{name} to move", { name: fullName(seats, turn) });
  if (move) {
    const name = playerName(seats, move.army);
    const title =
      move.san === PASS
        ? t("{name} passes", { name })
        : t("{move} by {name}", { move: moveName(move, glyphs), name });
    return { army: move.army, title, line };
  }
  const fallen = falls[0]?.fall.army;
  if (fallen)
    return { army: fallen, title: t("{name} is out", { name: playerName(seats, fallen) }), line };
  return { army: turn, title: t("The start"), line };
}
