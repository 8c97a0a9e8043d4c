import { ChevronLeft, ChevronRight } from "lucide";
import { useEffect, useMemo, useState } from "preact/hooks";
import { study } from "../../backend/study";
import { Camera, NO_MOVES } from "../../board";
import { Button, useAnswer } from "../../kit";
import { t } from "../../language";
import { Frame } from "../table/Frame";
import { Banner } from "./Banner";
import { useKeys } from "./controls";
import { momentOf, PASS } from "./moments";
import { pictureFor, Stage } from "./Stage";
import type { Path } from "./tree";

const MOVE_MS = 1100;

export interface PreviewedLine {
  from: Path;
  moves: string[];
}

interface Props extends PreviewedLine {
  id: number;
  seat: number;
  onKeep: () => void;
  onClose: () => void;
}

/** Plays a line on a board of its own. The match gains it only if the reader asks. */
export function LinePreview({ id, from, moves, seat, onKeep, onClose }: Props) {
  const camera = useMemo(() => new Camera(), []);
  const stops = [0, ...moves.flatMap((move, index) => (move === PASS ? [] : [index + 1]))];
  const last = stops.length - 1;
  const [{ stop, playing }, setPlace] = useState({ stop: 0, playing: true });
  const shown = moves.slice(0, stops[stop]);
  const { value: frame, fault } = useAnswer(() => study.frame(id, from, shown), stop);
  useEffect(() => {
    if (!playing || stop === last) return;
    const timer = setTimeout(setPlace, stop === 0 ? MOVE_MS / 2 : MOVE_MS, {
      stop: stop + 1,
      playing,
    });
    return () => clearTimeout(timer);
  }, [stop, playing]);
  const step = (by: number) => () =>
    setPlace({ stop: Math.max(0, Math.min(last, stop + by)), playing: false });
  useKeys({ ArrowLeft: step(-1), ArrowRight: step(1), Escape: onClose });
  const picture = frame && pictureFor(frame, seat);
  if (!frame || !picture) return fault ? <p class="card fault">{fault}</p> : null;
  const { army, title } = momentOf(frame, undefined);
  const place = t("Move {place} of {count}", { place: stop, count: last });
  return (
    <Frame class="replay retry" picture={picture} showsMoves>
      <Banner name={t("What could happen")} {...{ army, title }} line={place} onBack={onClose} />
      <Stage {...picture} {...{ camera, scene: frame.scene }} legal={NO_MOVES} onMove={() => {}} />
      <section class="panels card exercise" aria-label={place}>
        <div class="row spread">
          <Button
            icon={ChevronLeft}
            label={t("Previous move")}
            disabled={stop === 0}
            onClick={step(-1)}
          />
          <Button
            icon={ChevronRight}
            label={t("Next move")}
            disabled={stop === last}
            onClick={step(1)}
          />
        </div>
        <div class="row spread">
          <Button kind="primary" onClick={onClose}>
            {t("Back to the match")}
          </Button>
          <Button onClick={onKeep}>{t("Keep this line")}</Button>
        </div>
      </section>
    </Frame>
  );
}
