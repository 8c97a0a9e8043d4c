import { Clapperboard, Plus, RotateCcw, TrendingUp } from "lucide";
import type { ComponentChildren } from "preact";
import { Button, Emblem } from "../../kit";
import { countOf, fallWords, fullName, playerName } from "../../words";
import { Captured } from "./Captured";
import { PLACES, ranked } from "./Standings";
import type { Sitting } from "./sitting";

function Order({ state: { scene, seats } }: Pick<Sitting, "state">) {
  return (
    <ol class="order" aria-label="Finishing order" data-armies={seats.length}>
      {ranked(scene, seats).map((army) => {
        const fall = scene.falls.find((fall) => fall.army === army);
        const score = scene.scores[army - 1];
        return (
          <li key={army} class={scene.result?.winners.includes(army) ? "winner" : undefined}>
            <b class="place">{PLACES[(scene.places[army - 1] ?? 0) - 1]}</b>
            <Emblem army={army} />
            <span class="who">
              <b>{fullName(seats, army)}</b>
              {fall && seats.length > 2 ? (
                <span class="muted">{fallWords(fall, seats)}</span>
              ) : (
                <Captured taken={score?.taken} />
              )}
            </span>
            <span class="total">{countOf(score?.points ?? 0, "point")}</span>
          </li>
        );
      })}
    </ol>
  );
}

function TurningPoint({ state, onShow }: Pick<Props, "state" | "onShow">) {
  const { turningPoint, history, seats } = state;
  const told = history.find(({ ply, told }) => ply === turningPoint && told.type === "move")?.told;
  if (!turningPoint || told?.type !== "move") return null;
  return (
    <Button icon={TrendingUp} onClick={() => onShow(turningPoint)}>
      <span class="turning-point">
        Turning point: {told.round}. {told.san} by {playerName(seats, told.army)}
      </span>
    </Button>
  );
}

interface Props extends Sitting {
  /** Stands in place of the Rematch button. */
  rematch?: ComponentChildren;
  onShow: (ply: number) => void;
  children?: ComponentChildren;
}

/** The result. It takes the armies' place beside the board, so the final position stays in view. */
export function Finale({ state, port, rematch, onShow, children }: Props) {
  return (
    <section class="finale" aria-label="Result">
      <Order state={state} />
      <TurningPoint state={state} onShow={onShow} />
      {children}
      <div class="row spread">
        {rematch ??
          (port.rematch && (
            <Button kind="primary" icon={RotateCcw} onClick={port.rematch}>
              Rematch
            </Button>
          ))}
        {port.replay && (
          <Button icon={Clapperboard} onClick={port.replay}>
            Replay
          </Button>
        )}
        {port.newMatch && <Button icon={Plus} label="New match" onClick={port.newMatch} />}
      </div>
    </section>
  );
}
