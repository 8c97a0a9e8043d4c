import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, Pause, Play } from "lucide";
import type { ReplayView, ReviewMark } from "../../bindings";
import { Button, Select } from "../../kit";
import { memo } from "../../kit/memo";
import { preference, setter } from "../../preferences";
import { playerName } from "../../words";
import type { Playhead } from "./playhead";
import { bandsOf, CHART_HEIGHT } from "./steps";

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

const widthOf = (view: ReplayView) => Math.max(1, view.steps.length - 1);

const Bands = memo(({ view }: { view: ReplayView }) => {
  const falls = view.historySteps.filter((_, index) => view.history[index]?.told.type === "fall");
  return (
    <svg
      viewBox={`0 0 ${widthOf(view)} ${CHART_HEIGHT}`}
      preserveAspectRatio="none"
      role="img"
      aria-label="Each army’s win estimate over the match"
    >
      {bandsOf(view.steps, view.card.seats.length).map((points, index) => (
        <polygon key={index} class={`army-${index + 1}`} points={points} />
      ))}
      <path class="falls" d={falls.map((step) => `M${step} 0v${CHART_HEIGHT}`).join("")} />
    </svg>
  );
});

/** Inaccuracies are too many to be worth a pin. */
const Pins = memo(({ view, marks }: { view: ReplayView; marks: ReviewMark[] }) =>
  marks
    .filter(({ slip, turningPoint }) => turningPoint || slip !== "inaccuracy")
    .map(({ step, slip, turningPoint }) => (
      <span
        key={step}
        class={`pin ${slip ?? ""} ${turningPoint ? "turning" : ""}`}
        style={{ left: `${(100 * step) / widthOf(view)}%` }}
      />
    )),
);

interface Props {
  view: ReplayView;
  head: Playhead;
  marks: ReviewMark[];
}

function placeWords({ steps, card }: ReplayView, step: number): string {
  const { ply = 0, estimates = [] } = steps[step] ?? {};
  const shares = estimates.map((share, index) => `${playerName(card.seats, index + 1)} ${share}%`);
  return [`Ply ${ply} of ${card.plies}`, ...shares].join(", ");
}

/** The chart of the estimates is also the scrubber: a slider lies over it. */
function Chart({ view, head, marks }: Props) {
  const step = head.step.value;
  // A phone's own slider moves only when its thumb is dragged, so the pointer is followed here.
  const follow = (event: PointerEvent & { currentTarget: HTMLElement }) => {
    const chart = event.currentTarget;
    if (event.type === "pointerdown" && event.button === 0)
      chart.setPointerCapture(event.pointerId);
    if (!chart.hasPointerCapture(event.pointerId)) return;
    const { left, width } = chart.getBoundingClientRect();
    head.seek(Math.round(((event.clientX - left) / width) * widthOf(view)));
  };
  return (
    <div class="chart" onPointerDown={follow} onPointerMove={follow}>
      <Bands view={view} />
      <span class="ahead" style={{ left: `${(100 * step) / widthOf(view)}%` }} />
      <Pins view={view} marks={marks} />
      <input
        type="range"
        aria-label="Place in the match"
        aria-valuetext={placeWords(view, step)}
        max={head.reel.lastStep}
        value={step}
        onInput={(event) => head.seek(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}

export function Timeline(props: Props) {
  const { head } = props;
  const [step, playing, last] = [head.step.value, head.playing.value, head.reel.lastStep];
  // Not `disabled`, which would drop the keyboard's focus on reaching an end.
  const toward = (target: number) =>
    ({
      kind: "quiet",
      "aria-disabled": target < 0 || target > last || target === step,
      onClick: () => head.seek(target),
    }) as const;
  return (
    <section class="timeline" aria-label="Timeline">
      <Chart {...props} />
      <div class="transport">
        <Button icon={ChevronFirst} label="First" {...toward(0)} />
        <Button icon={ChevronLeft} label="Previous" {...toward(step - 1)} />
        <Button
          kind="primary"
          icon={playing ? Pause : Play}
          label={playing ? "Pause" : "Autoplay"}
          disabled={last === 0}
          onClick={head.toggle}
        />
        <Button icon={ChevronRight} label="Next" {...toward(step + 1)} />
        <Button icon={ChevronLast} label="Last" {...toward(last)} />
        <Select label="Speed" options={SPEEDS} value={speed.value} onChange={setter(speed)} />
      </div>
    </section>
  );
}
