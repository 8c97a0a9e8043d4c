import "./finale.css";
import { Clapperboard, Plus, RotateCcw, ScanSearch, TrendingUp } from "lucide";
import type { ComponentChildren } from "preact";
import { Button } from "../../kit";
import { t } from "../../language";
import { fallWords, placeWords, playerName, pointsWords } from "../../words";
import { Captured } from "./Captured";
import { Portrait } from "./Portrait";
import { ranked } from "./Standings";
import { isLostHere, type Sitting, youOf } from "./sitting";
import { playedWords } from "./turnWords";

function Order({ state }: Pick<Sitting, "state">) {
  const [{ scene, seats }, you] = [state, youOf(state)];
  return (
    <ol class="order" aria-label={t("Finishing order")} data-armies={seats.length}>
      {ranked(scene, seats).map((army) => {
        const fall = scene.falls.find((fall) => fall.army === army);
        const score = scene.scores[army - 1];
        const hasWon = scene.result?.winners.includes(army);
        return (
          <li key={army} class={hasWon ? "winner" : undefined}>
            <b class="place">{placeWords(scene.places[army - 1] ?? 1)}</b>
            <Portrait {...{ seats, army }} mood={hasWon ? "glad" : undefined} />
            <span class="who">
              <b>{playerName(seats, army, you)}</b>
              {fall && seats.length > 2 ? (
                <span class="muted">{fallWords(fall, seats, you)}</span>
              ) : (
                <Captured taken={score?.taken} />
              )}
            </span>
            {/* Between two armies the points decide nothing. */}
            {seats.length > 2 && <span class="total">{pointsWords(score?.points ?? 0)}</span>}
          </li>
        );
      })}
    </ol>
  );
}

function TurningPoint({ state, onShow }: Pick<Props, "state" | "onShow">) {
  const { turningPoint } = state;
  const played = turningPoint && playedWords(state, turningPoint);
  if (!played) return null;
  return (
    <Button kind="quiet" icon={TrendingUp} onClick={() => onShow(turningPoint)}>
      <span class="turning-point">
        <b>{t("Turning point")}</b> {played}
      </span>
    </Button>
  );
}

interface Props extends Sitting {
  /** Stands in place of the Rematch button. */
  rematch?: ComponentChildren;
  /** A better way on than a rematch, which comes before all else. */
  onward?: ComponentChildren;
  onShow: (ply: number) => void;
  children?: ComponentChildren;
}

/** The result. It takes the armies' place beside the board, so the final position stays in view. */
export function Finale({ state, port, rematch, onward, onShow, children }: Props) {
  const review = state.plies > 0 ? port.review : undefined;
  // Someone who has lost alone is told what went well. The review has what went wrong.
  const isConsoled = review && youOf(state) && isLostHere(state);
  return (
    <section class="finale" aria-label={t("Result")}>
      {onward}
      <Order state={state} />
      {children}
      {!isConsoled && <TurningPoint state={state} onShow={onShow} />}
      <div class="row spread">
        {rematch ??
          (port.rematch && (
            <Button kind={onward ? "plain" : "primary"} icon={RotateCcw} onClick={port.rematch}>
              {t("Rematch")}
            </Button>
          ))}
        {review && (
          <Button icon={ScanSearch} onClick={review}>
            {t("Review")}
          </Button>
        )}
        {port.replay && (
          <Button icon={Clapperboard} label={t("Replay")} onClick={port.replay}>
            {!review && t("Replay")}
          </Button>
        )}
        {port.newMatch && <Button icon={Plus} label={t("New match")} onClick={port.newMatch} />}
      </div>
    </section>
  );
}
