import { signal } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";
import { study } from "../../backend/study";
import type { EngineView, ReplayFrame } from "../../bindings";
import { report, Select, Switch } from "../../kit";
import { msg, t } from "../../language";
import { preference, setter } from "../../preferences";
import { Line } from "./Line";
import { keyOf } from "./tree";

const COUNTS = [1, 2, 3];

const LINES = msg("{count, plural, one {# line} other {# lines}}", "sequences of moves");

const lineCount = preference<number>("engineLines", 1, (saved) =>
  COUNTS.some((count) => count === saved),
);

/** It is off at each launch, so that opening a match costs no battery unasked. */
export const engineOn = signal(false);

const canThink = ({ scene }: ReplayFrame) => scene.legal.length > 0;

/** What the engine has found in the position that is shown. It stops when that is left. */
export function useEngine(id: number, frame: ReplayFrame): EngineView | undefined {
  const [found, setFound] = useState<{ inquiry: string; view: EngineView }>();
  const [{ path, scene }, lines] = [frame, lineCount.value];
  const inquiry = engineOn.value && canThink(frame) && `${keyOf(path)} ${lines} ${scene.text}`;
  useLayoutEffect(() => {
    if (!inquiry) return;
    const onLines = (view: EngineView) => setFound({ inquiry, view });
    return study.think({ id, path, lines, onLines, onFault: report });
  }, [inquiry]);
  return found?.inquiry === inquiry ? found.view : undefined;
}

interface Props {
  frame: ReplayFrame;
  found: EngineView | undefined;
}

function status({ frame, found }: Props): string {
  if (!engineOn.value) return t(msg("Off", "the engine"));
  if (!canThink(frame)) return t("No moves");
  if (!found?.depth) return t("Thinking…");
  return t(found.thinking ? "Depth {depth}…" : "Depth {depth}", { depth: found.depth });
}

export function EngineSwitch(props: Props) {
  return (
    <div class="engine-switch" data-depth={props.found?.depth}>
      <Switch
        label={t(msg("Engine", "the AI that analyses"))}
        help={status(props)}
        value={engineOn.value}
        onChange={setter(engineOn)}
      />
      {engineOn.value && (
        <Select
          label={t(msg("Lines", "sequences of moves"))}
          options={COUNTS.map((count) => [count, t(LINES, { count })])}
          value={lineCount.value}
          onChange={setter(lineCount)}
        />
      )}
    </div>
  );
}

/** It keeps its height while the engine starts afresh, so that the moves below do not jump. */
export function EngineLines({ frame, found, onPlay }: Props & { onPlay(moves: string[]): void }) {
  if (!engineOn.value) return null;
  const lines = found?.lines ?? [];
  return (
    <section
      class="engine-lines"
      aria-label={t("The engine’s lines")}
      style={{ "--lines": lineCount.value }}
    >
      {lines.map((line, rank) => (
        <Line key={rank} {...{ line, onPlay }} armies={frame.seats.length} />
      ))}
    </section>
  );
}
