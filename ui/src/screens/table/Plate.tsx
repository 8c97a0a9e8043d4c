import type { TableState } from "../../backend/table";
import { PLATE } from "../../board";
import { emblemPath } from "../../kit/armies";
import { playerName, REASONS } from "../../words";
import { useClock } from "./Clock";

const NAME_LETTERS = 12;
/** A longer name leaves no room for words beside it. */
const SHORT_NAME_LETTERS = 8;

function status({ scene, thinking, yours }: TableState, army: number): string {
  const fall = scene.falls.find((fall) => fall.army === army);
  if (scene.result?.winners.includes(army)) return "Winner";
  if (fall) return REASONS[fall.reason];
  if (scene.result) return scene.result.winners.length === 0 ? "Draw" : "";
  if (scene.checks.some((check) => check.army === army)) return "Check!";
  if (thinking === army) return "Thinking";
  if (scene.turn !== army) return "";
  return yours.includes(army) ? "Your move" : "To move";
}

/** An army's name, state and clock, drawn at its seat in table mode. */
export function Plate({ state, army }: { state: TableState; army: number }) {
  const { width, height } = PLATE;
  const clock = useClock(state, army);
  const letters = [...playerName(state.seats, army)];
  const cut =
    letters.length > NAME_LETTERS ? [...letters.slice(0, NAME_LETTERS - 1), "…"] : letters;
  const words = status(state, army);
  const toMove = state.scene.turn === army && !state.scene.result;
  const twoLines = words && (clock || letters.length > SHORT_NAME_LETTERS);
  return (
    <g class={`plate army-${army}${toMove ? " to-move" : ""}`} data-plate={army}>
      <rect width={width} height={height} rx={height / 2} />
      <g class="seal" transform={`translate(${height / 2} ${height / 2})`}>
        <circle r="17" />
        <path d={emblemPath(army)} />
      </g>
      <text x={height} y={twoLines ? 23 : 31} class="name">
        {cut.join("")}
      </text>
      {twoLines && (
        <text x={height} y="41">
          {words}
        </text>
      )}
      <text x={width - 18} y={clock ? 33 : 30} text-anchor="end" class={clock?.classes}>
        {clock?.text ?? (!twoLines && words)}
      </text>
    </g>
  );
}
