import { RotateCwSquare } from "lucide";
import { useMemo, useState } from "preact/hooks";
import { geometryOf } from "../../backend";
import type { DraftView, PieceView } from "../../bindings";
import { Camera, NO_MOVES, PlayBoard, type Shape, ZoomButtons } from "../../board";
import { Button } from "../../kit";
import { msg, t } from "../../language";
import { looksOf } from "../table/looks";
import { type Tool, toolOfKey } from "./Palette";
import { draftOf, moved, placed, removed, type Sketch } from "./sketch";

interface Props {
  sketch: Sketch;
  /** It may be of the sketch before this one. */
  view: DraftView | undefined;
  army: number | null;
  tool: Tool;
  onArmy: (army: number | null) => void;
  edit: (change: (sketch: Sketch) => Sketch) => void;
}

export function EditedBoard({ sketch, view, army, tool, onArmy, edit }: Props) {
  const camera = useMemo(() => new Camera(), []);
  const [turns, setTurns] = useState(0);
  const pieces = useMemo(() => {
    const seen = (piece: PieceView) =>
      view?.pieces.find((it) => it.cell === piece.cell && it.army === piece.army);
    return draftOf(sketch).pieces.map((it) => ({ ...it, heading: seen(it)?.heading ?? null }));
  }, [sketch, view]);
  const geometry = geometryOf(sketch.board);
  if (!geometry) return <div class="edited-board" />;

  const armies = geometry.seatAngles.length;
  const apply = (tool: Exclude<Tool, "move">, cell: string) =>
    edit((it) => (tool === "erase" ? removed(it, cell) : placed(it, cell, { role: tool, army })));
  const onKey = (key: string, cell: string) => {
    const keyed = toolOfKey(key);
    if (keyed) apply(keyed, cell);
    else if (key === "0" && armies > 2) onArmy(null);
    else if (Number(key) >= 1 && Number(key) <= armies) onArmy(Number(key));
    else return false;
    return true;
  };
  const faulty = new Set(view?.faults.flatMap(({ cells }) => cells));
  return (
    <div class="edited-board">
      <PlayBoard
        key={sketch.board}
        {...looksOf(geometry)}
        {...{ pieces, camera }}
        label={t("The position being set up")}
        seat={(turns % armies) + 1}
        coordinates
        shapes={[...faulty].map((cell): Shape => ({ from: cell, to: cell, colour: "red" }))}
        legal={NO_MOVES}
        reach={async () => []}
        onMove={() => {}}
        editing={{
          onShift: (from, to) => edit((it) => (to ? moved(it, from, to) : removed(it, from))),
          onTap: tool === "move" ? undefined : (cell) => apply(tool, cell),
          onKey,
        }}
      />
      <nav aria-label={t(msg("View", "how the board is shown"))}>
        <ZoomButtons camera={camera} />
        <Button
          kind="quiet"
          icon={RotateCwSquare}
          label={t("Rotate to the next seat")}
          onClick={() => setTurns(turns + 1)}
        />
      </nav>
    </div>
  );
}
