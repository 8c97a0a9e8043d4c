import type { TableState } from "../../backend/table";
import { PLATE } from "../../board";
import { emblemPath } from "../../kit/armies";
import { playerName, REASONS, teamName } from "../../words";
import { useClock } from "./Clock";
import { pointsOf, progressOf, targetOf } from "./points";

const NAME_LETTERS = 12;
/** The room that the plate's round end takes. */
const END = 20;
const TRACK = { y: 39, height: 4 };

function status({ scene, thinking, yours, playingTime }: TableState, army: number): string {
  const fall = scene.falls.find((fall) => fall.army === army);
  if (scene.result?.winners.includes(army)) return "Winner";
  if (fall) return REASONS[fall.reason];
  if (scene.result) return scene.result.winners.length === 0 ? "Draw" : "";
  if (scene.checks.some((check) => check.army === army)) return "Check!";
  if (thinking === army) return "Thinking";
  if (playingTime?.lastRound?.includes(army))
    return scene.turn === army ? "Last move!" : "Last round";
  if (scene.turn !== army) return teamName(scene, army) ?? "";
  return yours.includes(army) ? "Your move" : "To move";
}

/** An army's name, state, points and clock, drawn at its seat in table mode. */
export function Plate({ state, army }: { state: TableState; army: number }) {
  const { width, height } = PLATE;
  const { scene } = state;
  const clock = useClock(state, army);
  const letters = [...playerName(state.seats, army)];
  const cut =
    letters.length > NAME_LETTERS ? [...letters.slice(0, NAME_LETTERS - 1), "…"] : letters;
  const [points, target, progress] = [
    pointsOf(scene, army),
    targetOf(scene),
    progressOf(scene, army),
  ];
  const unit = target ? ` / ${target}` : points === 1 ? " pt" : " pts";
  const line = [clock && `${points}${unit}`, status(state, army)].filter(Boolean).join(" · ");
  const toMove = scene.turn === army && !scene.result;
  const [lift, track] = [target ? 4 : 0, width - height - END];
  return (
    <g class={`plate army-${army}${toMove ? " to-move" : ""}`} data-plate={army}>
      <rect class="face" width={width} height={height} rx={height / 2} />
      <g class="seal" transform={`translate(${height / 2} ${height / 2})`}>
        <circle r="17" />
        <path d={emblemPath(army)} />
      </g>
      <g transform={`translate(0 ${-lift})`}>
        <text x={height} y={line ? 23 : 31} class="name">
          {cut.join("")}
        </text>
        <text x={height} y="39">
          {line}
        </text>
        <text x={width - END} y="33" text-anchor="end" class={clock?.classes}>
          {clock?.text ?? (
            <>
              <tspan class="score">{points}</tspan>
              {unit}
            </>
          )}
        </text>
      </g>
      {progress !== undefined && (
        <g transform={`translate(${height} ${TRACK.y})`}>
          <rect class="track" width={track} height={TRACK.height} rx="2" />
          <rect class="run" width={track * progress} height={TRACK.height} rx="2" />
        </g>
      )}
    </g>
  );
}
