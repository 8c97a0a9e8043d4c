import { useMemo } from "preact/hooks";
import { geometryOf } from "../../backend";
import type { DesignView } from "../../bindings";
import { Camera, NO_MOVES, PlayBoard, type Shape, ZoomButtons } from "../../board";
import { msg, t } from "../../language";
import { type Tool, toolOfKey } from "../editor/Palette";
import type { Work } from "./work";

interface Props {
  view: DesignView;
  draw: Work["draw"];
  army: number;
  tool: Tool | "hole";
}

export function DrawnBoard({ view, draw, army, tool }: Props) {
  const { frame, holes, pieces } = view.drawing;
  const camera = useMemo(() => new Camera(), [frame]);
  const geometry = geometryOf(frame);
  if (!geometry) return <div class="edited-board" />;

  const apply = (tool: Exclude<Props["tool"], "move">, cell: string) => {
    if (tool === "hole") draw({ type: "hole", cell });
    else if (tool === "erase") draw({ type: "clear", cell });
    else draw({ type: "place", cell, role: tool, army });
  };
  const onShift = (from: string, to: string | undefined) => {
    const piece = pieces.find(({ cell }) => cell === from);
    if (!piece || !to) return apply("erase", from);
    draw(
      { type: "clear", cell: from },
      { type: "clear", cell: to },
      { type: "place", ...piece, cell: to },
    );
  };
  const onKey = (key: string, cell: string) => {
    const keyed = toolOfKey(key);
    if (keyed) apply(keyed, cell);
    return keyed !== undefined;
  };
  // Of two remarks on one cell, the earlier is the graver.
  const rings = view.remarks
    .toReversed()
    .flatMap(({ flaw, cells }) =>
      cells.map((cell): [string, Shape] => [
        cell,
        { from: cell, to: cell, colour: flaw.type === "fault" ? "red" : "yellow" },
      ]),
    );
  return (
    <div class="edited-board">
      <PlayBoard
        key={frame}
        {...{ geometry, holes, camera }}
        pieces={view.pieces}
        label={t("The board being designed")}
        shapes={[...new Map(rings).values()]}
        legal={NO_MOVES}
        reach={async () => []}
        onMove={() => {}}
        editing={{
          onShift,
          onKey,
          onTap: tool === "move" ? undefined : (cell) => apply(tool, cell),
        }}
      />
      <nav aria-label={t(msg("View", "how the board is shown"))}>
        <ZoomButtons camera={camera} />
      </nav>
    </div>
  );
}
