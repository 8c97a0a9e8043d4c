import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, Pause, Play } from "lucide";
import type { MoveVerdict, NodeView, ReplayStep, ReplayView } from "../../bindings";
import { Button, Select } from "../../kit";
import { memo } from "../../kit/memo";
import { t } from "../../language";
import { preference, setter } from "../../preferences";
import { percentWords, playerName } from "../../words";
import { bandsOf, CHART_HEIGHT } from "./chart";
import type { Playhead } from "./playhead";
import { endOfLine, keyOf, type Path, walk } from "./tree";
import type { Reviewing } from "./useReview";

const SPEEDS = [
  [0.5, "½×"],
  [1, "1×"],
  [2, "2×"],
  [4, "4×"],
  [10, "10×"],
] as const;

/** Autoplay's steps a second. */
export const speed = preference<number>("replaySpeed", 1, (saved) =>
  SPEEDS.some(([value]) => value === saved),
);

const widthOf = (steps: unknown[]) => Math.max(1, steps.length - 1);

const hasFall = ({ told }: NodeView) => told.some(({ type }) => type === "fall");

const Bands = memo(({ view, steps }: { view: ReplayView; steps: ReplayStep[] }) => {
  const falls = view.mainLine.map((node, step) =>
    hasFall(node) ? `M${step} 0v${CHART_HEIGHT}` : "",
  );
  return (
    <svg
      viewBox={`0 0 ${widthOf(steps)} ${CHART_HEIGHT}`}
      preserveAspectRatio="none"
      role="img"
      aria-label={t("Each player’s chance to win, move by move")}
    >
      {bandsOf(steps, view.card.seats.length).map((points, index) => (
        <polygon key={index} class={`army-${index + 1}`} points={points} />
      ))}
      <path class="falls" d={falls.join("")} />
    </svg>
  );
});

/** Inaccuracies are too many to be worth a bead. */
const Beads = memo(({ width, marks }: { width: number; marks: MoveVerdict[] }) =>
  marks
    .filter(({ reproach, turningPoint }) => turningPoint || reproach?.slip !== "inaccuracy")
    .map(({ step, reproach, turningPoint }) => (
      <span
        key={step}
        class={`bead ${reproach?.slip ?? ""} ${turningPoint ? "turning" : ""}`}
        style={{ left: `${(100 * step) / width}%` }}
      />
    )),
);

interface Props {
  head: Playhead;
  review: Reviewing;
}

function placeWords({ card }: ReplayView, step: ReplayStep | undefined): string {
  const { ply = 0, estimates = [] } = step ?? {};
  const shares = estimates.map(
    (share, index) => `${playerName(card.seats, index + 1)} ${percentWords(share)}`,
  );
  return [t("Move {place} of {count}", { place: ply, count: card.plies }), ...shares].join(", ");
}

/** The chart of the main line is also the scrubber: a slider lies over it. */
function Chart({ head, review: { steps, marks } }: Props) {
  const [view, [step = 0], width] = [head.view.value, head.path.value, widthOf(steps)];
  // A phone's own slider moves only when its thumb is dragged, so the pointer is followed here.
  const follow = (event: PointerEvent & { currentTarget: HTMLElement }) => {
    const chart = event.currentTarget;
    if (event.type === "pointerdown" && event.button === 0)
      chart.setPointerCapture(event.pointerId);
    if (!chart.hasPointerCapture(event.pointerId)) return;
    const box = chart.getBoundingClientRect();
    head.seekStep(Math.round(((event.clientX - box.left) / box.width) * width));
  };
  return (
    <div class="chart" onPointerDown={follow} onPointerMove={follow}>
      <Bands {...{ view, steps }} />
      <span class="ahead" style={{ left: `${(100 * step) / width}%` }} />
      <Beads {...{ width, marks }} />
      <input
        type="range"
        aria-label={t("Place in the match")}
        aria-valuetext={placeWords(view, steps[step])}
        max={steps.length - 1}
        value={step}
        onInput={(event) => head.seekStep(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}

export function Timeline(props: Props) {
  const { head } = props;
  const [{ mainLine }, path, playing] = [head.view.value, head.path.value, head.playing.value];
  // Not `disabled`, which would drop the keyboard's focus on reaching an end.
  const toward = (target: Path) =>
    ({
      kind: "quiet",
      "aria-disabled": keyOf(target) === keyOf(path),
      onClick: () => head.seek(target),
    }) as const;
  return (
    <section class="timeline" aria-label={t("Timeline")}>
      <Chart {...props} />
      <div class="transport">
        <Button icon={ChevronFirst} label={t("To the start")} {...toward([0])} />
        <Button
          icon={ChevronLeft}
          label={t("Previous move")}
          {...toward(walk(mainLine, path, -1))}
        />
        <Button
          kind="primary"
          icon={playing ? Pause : Play}
          label={playing ? t("Pause") : t("Play the moves")}
          onClick={head.toggle}
        />
        <Button icon={ChevronRight} label={t("Next move")} {...toward(walk(mainLine, path, 1))} />
        <Button icon={ChevronLast} label={t("To the end")} {...toward(endOfLine(mainLine, path))} />
        <Select label={t("Speed")} options={SPEEDS} value={speed.value} onChange={setter(speed)} />
      </div>
    </section>
  );
}
