import { CircleCheck, Compass, Pointer, RotateCcw, StepForward } from "lucide";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { boardTitle, geometryOf } from "../../backend";
import type { Scene, Seat } from "../../bindings";
import { Camera, PlayBoard } from "../../board";
import { armyName, Button, Icon } from "../../kit";
import { preferences } from "../../preferences";
import { fallWords, resultTitle, resultWords } from "../../words";
import { Standings } from "../table/Standings";
import type { Exercise } from "./lessons";
import { cellsOf, progress } from "./line";
import { usePractice } from "./usePractice";

/** What the rules have to say: a fall, the result, or else whose turn it is. */
function verdict(scene: Scene, seats: Seat[]): string {
  const { result, falls, turn, checks } = scene;
  if (result) return `${resultTitle(result, seats)}. ${resultWords(result, scene, seats)}`;
  const check = checks.some(({ army }) => army === turn) ? ", in check" : "";
  const news = falls.map((fall) => fallWords(fall, seats));
  return [...news, `${armyName(turn)} to move${check}.`].join(" ");
}

function standing({ line, task, done }: Exercise, moves: string[]) {
  const reached = progress(line, moves);
  if (done && reached === line.length) return { kind: "done", icon: CircleCheck, words: done };
  if (reached === moves.length || !done) return { kind: "task", icon: Pointer, words: task };
  return { kind: "astray", icon: Compass, words: "Explore as you like: you move every army." };
}

interface Props {
  exercise: Exercise;
  /** The lesson's words. */
  children: ComponentChildren;
}

/** A live board beside its lesson. Every dot, route and verdict is the engine's. */
export function Practice({ exercise, children }: Props) {
  const { shown, next, replying, show } = usePractice(exercise);
  const camera = useMemo(() => new Camera(), []);
  const geometry = geometryOf(exercise.board);
  const { scene, moves = [], reach = [] } = shown ?? {};
  const seats = geometry?.seatAngles.map(() => ({ name: "", level: null })) ?? [];
  const reachOf = (cell?: string) => reach.find(([from]) => from === cell)?.[1] ?? [];
  const [from, to] = next && !replying ? cellsOf(next) : [];
  const { kind, icon, words } = standing(exercise, moves);
  return (
    <>
      <div class="guide-board">
        {scene && geometry && (
          <PlayBoard
            {...{ ...scene, geometry, camera }}
            label={`${boardTitle(exercise.board)} practice board`}
            legal={replying ? [] : scene.legal}
            picked={from}
            arrow={reachOf(from).find((target) => target.to === to)?.route}
            coordinates
            everyCell={preferences.nameEveryCell.value}
            reach={async (cell) => reachOf(cell)}
            onMove={(move) => show([...moves, move])}
          />
        )}
      </div>
      <div class="guide-words">{children}</div>
      <div class={`guide-task ${kind}`}>
        <div class="guide-status" role="status">
          <Icon of={icon} />
          <p>
            <b>{words}</b>
            {to && <span class="spoken">{` From ${from} to ${to}. `}</span>}
            <span class="muted">{scene && verdict(scene, seats)}</span>
          </p>
        </div>
        {exercise.estimates && scene && <Standings scene={scene} seats={seats} />}
        <div class="row">
          {exercise.done && (
            <Button
              icon={StepForward}
              disabled={!to}
              onClick={() => next && show([...moves, next])}
            >
              Show me
            </Button>
          )}
          <Button icon={RotateCcw} disabled={moves.length === 0} onClick={() => show([])}>
            Start again
          </Button>
        </div>
      </div>
    </>
  );
}
